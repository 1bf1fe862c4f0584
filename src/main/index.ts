import { app, dialog } from 'electron';
import { join } from 'node:path';
import { startDesktop } from './desktop.ts';
import { openLog } from './log.ts';
import { registerScheme } from './protocol/scheme.ts';
import { introduceApp } from './shell/identity.ts';

function run(): void {
  const log = openLog(join(app.getPath('userData'), 'logs'));
  process.on('uncaughtException', (error) => log.error('uncaught', error));
  process.on('unhandledRejection', (error) => log.error('unhandled', error));

  introduceApp();
  registerScheme();
  // Listening is what keeps the app running, in the tray, once its window is closed.
  app.on('window-all-closed', () => {});
  // Not awaited at the top level: Electron is ready only after this module has finished loading.
  app
    .whenReady()
    .then(() => startDesktop(log))
    .catch((error: unknown) => {
      log.error('start', error);
      dialog.showErrorBox('Premura non riesce ad avviarsi', String(error));
      app.quit();
    });
}

if (app.requestSingleInstanceLock()) run();
else app.quit();
