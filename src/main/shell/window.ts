import { app, BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron';
import { join } from 'node:path';
import { CHANNELS, type DesktopEvents } from '#contract/desktop/bridge.ts';
import { type PagePath, pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import type { Log } from '#main/log.ts';
import { ORIGIN } from '#main/protocol/origin.ts';
import type { SettingsFile } from '#main/settings.ts';
import { attachEditMenu } from './edit-menu.ts';
import { ICON } from './identity.ts';
import { recoverPage } from './recovery.ts';

const FIRST_SIZE = { width: 1280, height: 860 };
const PAPER = { light: '#faf6f0', dark: '#0f1918' };

export interface MainWindow {
  /** Brings the window forward, making it if it was closed, and goes to a screen if one is named. */
  open(path?: PagePath): BrowserWindow;
  /** With the window closed there is nobody to tell: a new page asks for the status. */
  send<Name extends keyof DesktopEvents>(name: Name, detail: DesktopEvents[Name]): void;
}

/** The remembered place may be on a monitor that has since been unplugged. */
function fitOnScreen(bounds?: Rectangle): Partial<Rectangle> {
  const { workArea: area } = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay();
  const width = Math.min((bounds ?? FIRST_SIZE).width, area.width);
  const height = Math.min((bounds ?? FIRST_SIZE).height, area.height);
  if (!bounds) return { width, height };
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

export function createMainWindow(settings: SettingsFile, log: Log): MainWindow {
  let current: BrowserWindow | undefined;

  function load(window: BrowserWindow, path: PagePath): void {
    window.loadURL(pageUrl(ORIGIN, path)).catch((error: unknown) => log.error('load', error));
  }

  function create(): BrowserWindow {
    const remembered = settings.read().window;
    const window = new BrowserWindow({
      ...fitOnScreen(remembered?.bounds),
      minWidth: 390,
      minHeight: 560,
      title: 'Premura',
      // An AppImage has no desktop entry to take it from.
      ...(process.platform === 'linux' && { icon: ICON }),
      backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        devTools: !app.isPackaged,
        spellcheck: false,
      },
    });
    if (remembered?.maximized) window.maximize();
    attachEditMenu(window, settings);
    window.on('close', () =>
      settings.update({ window: { bounds: window.getNormalBounds(), maximized: window.isMaximized() } }),
    );
    window.on('closed', () => (current = undefined));
    recoverPage(window, () => load(window, pages.home), settings, log);
    return window;
  }

  return {
    open(path) {
      if (!current) load((current = create()), path ?? pages.home);
      else if (path && current.webContents.isLoading()) load(current, path);
      else if (path) current.webContents.send(CHANNELS.navigate, path);
      if (current.isMinimized()) current.restore();
      current.show();
      return current;
    },
    send(name, detail) {
      // The page is destroyed a moment before its window says that it has closed.
      if (current && !current.webContents.isDestroyed()) current.webContents.send(CHANNELS.event, name, detail);
    },
  };
}
