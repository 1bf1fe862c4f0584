import type { Session } from './account/session.ts';
import type { Log } from './log.ts';
import type { SettingsFile } from './settings.ts';
import type { Notifier } from './shell/notifier.ts';
import type { MainWindow } from './shell/window.ts';
import type { MachinePolicy } from './support/policy.ts';
import type { ProxyLogin } from './support/proxy-login.ts';
import type { Updates } from './support/updates.ts';

/** The parts of the running app, as `desktop.ts` puts them together. */
export interface Desktop {
  settings: SettingsFile;
  log: Log;
  policy: MachinePolicy;
  /** The server's origin. Null until the first run has asked for it. */
  server: () => string | null;
  window: MainWindow;
  notifier: Notifier;
  session: Session;
  updates: Updates;
  proxy: ProxyLogin;
}
