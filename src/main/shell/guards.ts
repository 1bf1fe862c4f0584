import { app, session, shell, systemPreferences } from 'electron';
import type { Desktop } from '#main/parts.ts';
import { isOwnUrl, ORIGIN } from '#main/protocol/origin.ts';

/** Any other scheme could start a program or open a file. */
const OUTSIDE_SCHEMES = ['https:', 'http:', 'mailto:', 'tel:', 'webcal:'];

/** In the system's browser or mail program. One of the app's own addresses becomes the same one on the web. */
export async function openOutside({ server, log }: Desktop, address: string): Promise<void> {
  const url = URL.parse(isOwnUrl(address) ? `${server()}${address.slice(ORIGIN.length)}` : address);
  if (!url || !OUTSIDE_SCHEMES.includes(url.protocol) || url.username || url.password) return log.info('link refused');
  await shell.openExternal(url.href);
}

/** The window shows the app and nothing else, and may use the camera and write to the clipboard. */
export function guardContents(desktop: Desktop): void {
  const leave = (url: string): void =>
    void openOutside(desktop, url).catch((error: unknown) => desktop.log.error('open link', error));

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url.split('#')[0] === `${ORIGIN}/`) return;
      event.preventDefault();
      leave(event.url);
    });
    contents.setWindowOpenHandler(({ url }) => {
      if (url.startsWith(`blob:${ORIGIN}/`)) contents.downloadURL(url);
      else leave(url);
      return { action: 'deny' };
    });
  });

  // Even for a window with no spell check, Windows and Linux would fetch a dictionary from Google.
  session.defaultSession.setSpellCheckerLanguages([]);
  session.defaultSession.setPermissionCheckHandler(
    (_contents, permission, origin, { mediaType }) =>
      isOwnUrl(origin) &&
      (permission === 'clipboard-sanitized-write' || (permission === 'media' && mediaType !== 'audio')),
  );
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer, details) => {
    if (!isOwnUrl(details.requestingUrl)) return answer(false);
    if (permission !== 'media') return answer(permission === 'clipboard-sanitized-write');
    if (!('mediaTypes' in details) || details.mediaTypes?.join() !== 'video') return answer(false);
    if (process.platform !== 'darwin') return answer(true);
    systemPreferences.askForMediaAccess('camera').then(answer, () => answer(false));
  });
}
