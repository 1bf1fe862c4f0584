// Catches what would otherwise go to the operating system, where no test could see or answer it.
import { app, BrowserWindow, dialog, Notification, safeStorage, session, shell, Tray } from 'electron';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const unlocked = Promise.withResolvers();
/** @type {import('./host.ts').Probes} */
const probes = {
  notifications: [],
  opened: [],
  questions: [],
  answer: 0,
  saveDialogs: [],
  printer: 'working',
  unlockKeyring: () => unlocked.resolve(null),
  identity: {},
  trayTip: '',
  trayMenu: null,
  taskbarCount: 0,
};
Object.assign(globalThis, { probes });

const folder = process.env.PREMURA_TEST_FOLDER ?? '';
for (const name of ['userData', 'appData', 'documents', 'downloads']) app.setPath(name, join(folder, name));

Notification.prototype.show = function () {
  probes.notifications.push(this);
};
Tray.prototype.setToolTip = (tip) => void (probes.trayTip = tip);
Tray.prototype.setContextMenu = (menu) => void (probes.trayMenu = menu);
app.setBadgeCount = (count = 0) => Boolean((probes.taskbarCount = count));
BrowserWindow.prototype.setOverlayIcon = (_image, words) => void (probes.taskbarCount = Number.parseInt(words) || 0);
shell.openExternal = async (url) => void probes.opened.push(url);
shell.openPath = async (path) => {
  probes.opened.push(path);
  return '';
};
Object.assign(dialog, {
  /** @param {unknown[]} args */
  async showMessageBox(...args) {
    probes.questions.push(/** @type {Electron.MessageBoxOptions} */ (args.at(-1)).message);
    return { response: probes.answer, checkboxChecked: false };
  },
  /** @param {unknown[]} args */
  async showSaveDialog(...args) {
    const { title = '', defaultPath } = /** @type {Electron.SaveDialogOptions} */ (args.at(-1));
    probes.saveDialogs.push(title);
    return { canceled: false, filePath: defaultPath };
  },
});

for (const name of /** @type {const} */ (['setAboutPanelOptions', 'setAppUserModelId', 'setToastActivatorCLSID'])) {
  app[name] = (/** @type {unknown} */ value) => void (probes.identity[name] = value);
}

const keyring = process.env.PREMURA_TEST_KEYRING;
if (keyring) {
  const answered = () => (keyring === 'locked' ? unlocked.promise : Promise.reject(new Error('The keyring refuses.')));
  const encrypt = safeStorage.encryptStringAsync.bind(safeStorage);
  const decrypt = safeStorage.decryptStringAsync.bind(safeStorage);
  safeStorage.encryptStringAsync = (text) => answered().then(() => encrypt(text));
  safeStorage.decryptStringAsync = (bytes) => answered().then(() => decrypt(bytes));
}

/** In Electron's own words. */
const PRINT_FAILURES = {
  jammed: 'Print job failed',
  cancelled: 'Print job canceled',
  none: 'No printers available on the network',
};
app.on('web-contents-created', (_event, contents) => {
  const printer = { name: 'tray', displayName: 'Tray', description: '', options: {} };
  contents.getPrintersAsync = async () => (probes.printer === 'none' ? [] : [printer]);
  contents.print = ({ pageSize, printBackground } = {}, done) => {
    if (probes.printer !== 'working') return done?.(false, PRINT_FAILURES[probes.printer]);
    void contents.printToPDF({ pageSize, printBackground }).then((pdf) => {
      writeFileSync(join(folder, 'printing'), pdf);
      renameSync(join(folder, 'printing'), join(folder, 'printed.pdf'));
      return done?.(true, '');
    });
  };
});

// With the first window, so that the app's own listener has had its turn.
app.once('web-contents-created', () => {
  session.defaultSession.on('will-download', (_event, item) => {
    const { title, defaultPath } = item.getSaveDialogOptions();
    probes.saveDialogs.push(title ?? item.getURL());
    item.setSavePath(defaultPath ?? join(folder, 'downloads', item.getFilename()));
  });
});
