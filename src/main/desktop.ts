import { app } from 'electron';
import { createSession } from './account/session.ts';
import { answerCalls } from './bridge.ts';
import { HANDLERS } from './handlers.ts';
import type { Log } from './log.ts';
import type { Desktop } from './parts.ts';
import { serveScheme } from './protocol/scheme.ts';
import { openSettings } from './settings.ts';
import { answerDownloads } from './shell/downloads.ts';
import { guardContents } from './shell/guards.ts';
import { showMenus } from './shell/menus.ts';
import { createNotifier } from './shell/notifier.ts';
import { asksToStayHidden, followAppImage, wasStartedAtLogin } from './shell/start-at-login.ts';
import { createMainWindow } from './shell/window.ts';
import { openUpdates } from './support/installed-updates.ts';
import { openProxyLogin } from './support/proxy-login.ts';
import { openPolicy, serverAddress } from './support/setup.ts';
import { stayConnected } from './support/stay-connected.ts';

/** How long an app that was started at login stays hidden while the keyring says nothing. */
const KEYRING_PATIENCE_MS = 10_000;

export async function startDesktop(log: Log): Promise<void> {
  const settings = openSettings(app.getPath('userData'));
  const policy = openPolicy();
  const server = (): string | null => serverAddress(policy, settings);
  const window = createMainWindow(settings, log);
  const notifier = createNotifier(window, log);
  const session = createSession({ settings, log, server, notifier });
  const proxy = openProxyLogin(log);
  const updates = openUpdates({ policy, log, notifier, settings, proxy });
  const desktop: Desktop = { settings, log, policy, server, window, notifier, session, updates, proxy };
  log.info('start', { version: app.getVersion(), platform: process.platform });

  guardContents(desktop);
  answerDownloads(desktop);
  serveScheme(desktop);
  answerCalls(desktop, HANDLERS);
  session.events.on('change', () => window.send('status', session.status()));
  session.events.on('cue', (cue) => window.send('cue', cue));
  app.on('second-instance', (_event, argv) => asksToStayHidden(argv) || window.open());
  app.on('activate', () => window.open());
  app.on('will-quit', () => session.workspace()?.close());

  // The keyring may be waiting for its password, so nothing that the user sees waits for the keyring.
  const resumed = session.resume();
  showMenus(desktop);
  stayConnected(desktop);
  updates.start();
  const isHidden = wasStartedAtLogin();
  if (!isHidden) window.open();
  const showing = isHidden ? setTimeout(() => window.open(), KEYRING_PATIENCE_MS) : undefined;
  await resumed.finally(() => clearTimeout(showing));
  if (isHidden && !session.workspace()) window.open();
  followAppImage();
}
