import { EventEmitter } from 'node:events';
import { app, needsReady } from './app.ts';
import { browserSide } from './browser-side.ts';
import type { MainSide } from './link.ts';
import { served, toMain, toPage } from './network.ts';

type Handler = Parameters<Electron.IpcMain['handle']>[1];
type OpenHandler = Parameters<Electron.WebContents['setWindowOpenHandler']>[0];

const handlers = new Map<string, Handler>();
const windows = new Set<BrowserWindow>();

export const ipcMain = {
  handle(channel, handler) {
    if (handlers.has(channel)) throw new Error(`Attempted to register a second handler for '${channel}'`);
    handlers.set(channel, handler);
  },
} satisfies Partial<Electron.IpcMain>;

class WebContents
  extends EventEmitter
  implements
    Pick<
      Electron.WebContents,
      | 'send'
      | 'isLoading'
      | 'setWindowOpenHandler'
      | 'printToPDF'
      | 'isDestroyed'
      | 'getTitle'
      | 'reload'
      | 'forcefullyCrashRenderer'
    >
{
  loading = false;
  isGone = false;
  title = '';
  onOpen?: OpenHandler;

  send(channel: string, ...values: unknown[]): void {
    if (this.isGone) throw new Error('Object has been destroyed');
    void browserSide.call('send', channel, structuredClone(values));
  }
  isLoading(): boolean {
    return this.loading;
  }
  setWindowOpenHandler(handler: OpenHandler): void {
    this.onOpen = handler;
  }
  isDestroyed(): boolean {
    return this.isGone;
  }
  getTitle(): string {
    return this.title;
  }
  reload(): void {
    void browserSide.call('reload');
  }
  forcefullyCrashRenderer(): void {
    this.emit('render-process-gone', {}, { reason: 'killed' });
  }
  printToPDF({
    pageSize = 'Letter',
    printBackground,
    preferCSSPageSize,
    generateTaggedPDF,
  }: Electron.PrintToPDFOptions): Promise<Buffer> {
    return browserSide.call('pdf', {
      format: pageSize as string,
      printBackground,
      preferCSSPageSize,
      tagged: generateTaggedPDF,
    });
  }
}

type WindowMethods =
  | 'loadURL'
  | 'show'
  | 'close'
  | 'maximize'
  | 'isMaximized'
  | 'minimize'
  | 'restore'
  | 'isMinimized'
  | 'isDestroyed'
  | 'getNormalBounds'
  | 'setBounds';

export class BrowserWindow extends EventEmitter implements Pick<Electron.BrowserWindow, WindowMethods> {
  readonly webContents = new WebContents();
  #bounds: Electron.Rectangle;
  #preload: string;
  #maximized = false;
  #minimized = false;

  static getAllWindows(): BrowserWindow[] {
    return [...windows];
  }

  constructor({
    x = 0,
    y = 0,
    width = 800,
    height = 600,
    webPreferences = {},
  }: Electron.BrowserWindowConstructorOptions) {
    super();
    needsReady('BrowserWindow');
    const { sandbox, contextIsolation, nodeIntegration, preload } = webPreferences;
    if (!sandbox || !contextIsolation || nodeIntegration || !preload)
      throw new Error('The stand-in has only hardened windows.');
    this.#bounds = { x, y, width, height };
    this.#preload = preload;
    windows.add(this);
    app.emit('web-contents-created', {}, this.webContents);
  }
  async loadURL(url: string): Promise<void> {
    this.webContents.loading = true;
    await served.promise;
    await browserSide.call('open', toPage(url), this.#preload, this.#bounds);
    this.webContents.loading = false;
  }
  close(): void {
    this.emit('close');
    void browserSide.call('close');
    this.webContents.isGone = true;
    windows.delete(this);
    this.emit('closed');
  }
  show(): void {}
  maximize(): void {
    this.#maximized = true;
  }
  isMaximized(): boolean {
    return this.#maximized;
  }
  minimize(): void {
    this.#minimized = true;
  }
  restore(): void {
    this.#minimized = false;
  }
  isMinimized(): boolean {
    return this.#minimized;
  }
  isDestroyed(): boolean {
    return this.webContents.isGone;
  }
  getNormalBounds(): Electron.Rectangle {
    return this.#bounds;
  }
  setBounds(bounds: Partial<Electron.Rectangle>): void {
    this.#bounds = { ...this.#bounds, ...bounds };
  }
}

app.on('before-quit', () => windows.forEach((window) => window.close()));

export const invoke: MainSide['invoke'] = async ({ url, isTop }, channel, values) => {
  const handler = handlers.get(channel);
  if (!handler) throw new Error(`No handler registered for '${channel}'`);
  const senderFrame = { url: toMain(url), parent: isTop ? null : {} };
  return structuredClone(await handler({ senderFrame } as Electron.IpcMainInvokeEvent, ...values));
};

export const leave: MainSide['leave'] = async (how, address) => {
  const [window] = windows;
  const url = toMain(address);
  let isAllowed = true;
  if (how === 'open') isAllowed = window?.webContents.onOpen?.({ url } as Electron.HandlerDetails).action !== 'deny';
  else window?.webContents.emit('will-navigate', { url, preventDefault: () => (isAllowed = false) });
  if (isAllowed) await window?.loadURL(url);
};

export const retitle: MainSide['retitle'] = async (title) => {
  for (const { webContents } of windows) webContents.title = title;
};
