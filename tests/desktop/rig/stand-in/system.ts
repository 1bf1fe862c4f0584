import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { needsReady } from './app.ts';

// `probes.js` fills in what talks to the user, here as in Electron.
export const shell: Partial<Electron.Shell> = {};
export const dialog = {
  showErrorBox: (title, content) => console.error(title, content),
} satisfies Partial<Electron.Dialog>;
export const powerMonitor = new EventEmitter();
export const nativeTheme = { shouldUseDarkColors: false } satisfies Partial<Electron.NativeTheme>;
export const systemPreferences = { askForMediaAccess: async () => true } satisfies Partial<Electron.SystemPreferences>;

const display = { workArea: { x: 0, y: 0, width: 1920, height: 1040 } } as Electron.Display;
export const screen = {
  getPrimaryDisplay: () => display,
  getDisplayMatching: () => display,
} satisfies Partial<Electron.Screen>;

const scramble = (bytes: Buffer): Buffer => Buffer.from(bytes.map((byte) => byte ^ 0xa5));

let opening: Promise<void> | undefined;
/** Even an unlocked keyring is another process, which answers after the window has begun to load. */
const keyring = (): Promise<void> => (opening ??= setTimeout(150));

export const safeStorage = {
  getSelectedStorageBackend: () => 'gnome_libsecret' as const,
  encryptStringAsync: (text) => keyring().then(() => scramble(Buffer.from(text))),
  decryptStringAsync: (bytes) => keyring().then(() => ({ result: scramble(bytes).toString(), shouldReEncrypt: false })),
} satisfies Partial<Electron.SafeStorage>;

const image: Electron.NativeImage = {
  setTemplateImage(_isTemplate: boolean) {},
  crop: (_area) => image,
} as Electron.NativeImage;
export const nativeImage = {
  createFromBuffer: () => image,
  createFromPath(path) {
    readFileSync(path);
    return image;
  },
} satisfies Partial<typeof Electron.NativeImage>;

export class Tray extends EventEmitter {
  constructor() {
    super();
    needsReady('Tray');
  }
}

export class Notification extends EventEmitter implements Pick<Electron.Notification, 'title' | 'body' | 'close'> {
  title: string;
  body: string;
  toastXml: string;

  /** What Windows calls on a click, whichever run showed the notification. */
  static activate?: (details: Electron.ActivationArguments) => void;
  static handleActivation(callback: (details: Electron.ActivationArguments) => void): void {
    if (process.platform !== 'win32') throw new TypeError('Notification.handleActivation is not a function');
    Notification.activate = callback;
  }
  static async getHistory(): Promise<Electron.Notification[]> {
    return [];
  }
  static isSupported(): boolean {
    return true;
  }
  constructor({ title = '', body = '', toastXml = '' }: Electron.NotificationConstructorOptions) {
    super();
    needsReady('Notification');
    this.title = title;
    this.body = body;
    this.toastXml = toastXml;
  }
  close(): void {}
}

function menuOf(template: Electron.MenuItemConstructorOptions[]): Electron.Menu {
  const items = template.map(({ submenu, click, ...options }) => {
    const item = {
      enabled: true,
      ...options,
      submenu: Array.isArray(submenu) ? menuOf(submenu) : submenu,
    } as Electron.MenuItem;
    item.click = () => {
      if (item.type === 'checkbox') item.checked = !item.checked;
      click?.(item, undefined, {});
    };
    return item;
  });
  return { items } as Electron.Menu;
}

let applicationMenu: Electron.Menu | null = null;
export const Menu = {
  buildFromTemplate: (template) => menuOf(template as Electron.MenuItemConstructorOptions[]),
  setApplicationMenu: (menu) => void (applicationMenu = menu),
  getApplicationMenu: () => applicationMenu,
} satisfies Partial<typeof Electron.Menu>;
