import { app } from 'electron';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '#main/json-file.ts';

const FLAG = '--hidden';

/** Electron has no login items on Linux, where the desktop reads a file instead. */
const autostartFile = (): string =>
  join(app.getPath('appData'), 'autostart', app.isPackaged ? 'premura.desktop' : 'premura-development.desktop');

/** In a checkout the program is a bare Electron, which has to be told the app and its profile. */
const startArgs = (): string[] => [
  ...(app.isPackaged ? [] : process.argv.slice(1).filter((arg) => arg !== FLAG)),
  FLAG,
];

/** The Desktop Entry specification's quoting, in which a backslash is itself escaped twice. */
const quoted = (path: string): string =>
  `"${path
    .replaceAll(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;

/** The variables are inherited, so they may be those of another AppImage that started this program. */
function ownAppImage(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env;
  return APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : undefined;
}

const execLine = (program: string): string =>
  `Exec=${[program, ...startArgs()].map((word) => (word === FLAG ? word : quoted(word))).join(' ')}`;

export const startsAtLogin = (): boolean =>
  process.platform === 'linux'
    ? existsSync(autostartFile())
    : app.getLoginItemSettings({ args: startArgs() }).openAtLogin;

export function setStartAtLogin(openAtLogin: boolean): void {
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin, args: startArgs() });
  if (!openAtLogin) return rmSync(autostartFile(), { force: true });
  // The deb's command is the launcher beside Electron.
  const exec = execLine(ownAppImage() ?? process.execPath.replace(/\.bin$/, ''));
  writeWhole(autostartFile(), `[Desktop Entry]\nType=Application\nName=Premura\nIcon=premura-desktop\n${exec}\n`);
}

/** An update renames an AppImage, and a user moves it. The entry's other lines may be the desktop's own. */
export function followAppImage(path = ownAppImage()): void {
  if (!path || !existsSync(autostartFile())) return;
  const entry = readFileSync(autostartFile(), 'utf8');
  const mended = entry.replace(/^Exec=.*$/m, () => execLine(path));
  if (mended !== entry) writeWhole(autostartFile(), mended);
}

export const asksToStayHidden = (argv: string[]): boolean => argv.includes(FLAG);

export const wasStartedAtLogin = (): boolean =>
  asksToStayHidden(process.argv) || (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);
