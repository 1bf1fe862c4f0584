import { type BrowserWindow, dialog } from 'electron';
import { type Message, msg } from '#domain/message.ts';
import type { Log } from '#main/log.ts';
import type { SettingsFile } from '#main/settings.ts';

/** A page that crashes again sooner than this is not reloaded unasked, or it would be for ever. */
const RELOAD_PAUSE_MS = 10_000;

/** Electron leaves a crashed page blank and a hung one frozen, and says nothing of either. */
export function recoverPage(window: BrowserWindow, reopen: () => void, { say }: SettingsFile, log: Log): void {
  const { webContents } = window;
  let crashedAt = 0;
  let asking: AbortController | undefined;

  async function wantsReload(message: Message, otherwise: Message): Promise<boolean> {
    asking?.abort();
    asking = new AbortController();
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: say(message),
      detail: say(msg('Quello che avevi già salvato è al sicuro.')),
      buttons: [say(otherwise), say(msg('Ricarica la finestra'))],
      cancelId: 0,
      noLink: true,
      signal: asking.signal,
    });
    return response === 1 && !window.isDestroyed();
  }

  async function afterCrash(isRepeated: boolean): Promise<void> {
    if (window.isDestroyed()) return;
    if (!isRepeated) webContents.reload();
    else if (await wantsReload(msg('La finestra si è bloccata di nuovo'), msg('Chiudi la finestra'))) reopen();
    else if (!window.isDestroyed()) window.close();
  }

  async function afterHang(): Promise<void> {
    log.info('page hung');
    if (!(await wantsReload(msg('La finestra non risponde'), msg('Attendi')))) return;
    crashedAt = 0;
    webContents.forcefullyCrashRenderer();
  }

  webContents.on('render-process-gone', (_event, { reason }) => {
    log.info('page gone', { reason });
    if (reason === 'clean-exit') return;
    const isRepeated = Date.now() - crashedAt < RELOAD_PAUSE_MS;
    crashedAt = Date.now();
    // Chromium is still taking the old process down while this event runs.
    setImmediate(() => void afterCrash(isRepeated));
  });
  webContents.on('unresponsive', () => void afterHang());
  webContents.on('responsive', () => asking?.abort());
}
