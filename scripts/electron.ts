import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './run.ts';

const folder = join(root, 'node_modules', 'electron');
const BINARIES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

/** Electron's binary if it is already here. Importing the `electron` package would download it. */
export function findElectron(): string | undefined {
  const name = BINARIES[process.platform] ?? 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name);
  return existsSync(binary) ? binary : undefined;
}

/** Electron's binary, downloaded first if need be. Without one, this says what to do and ends the process. */
export function installElectron(): string {
  const present = findElectron();
  if (present) return present;
  console.error('Downloading Electron, once.');
  const { stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  const downloaded = findElectron();
  if (downloaded) return downloaded;
  console.error(
    [
      `The desktop app cannot start: Electron could not be downloaded (${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim()}).`,
      'It comes from github.com/electron/electron/releases. Check the network, or set ELECTRON_MIRROR to a mirror,',
      'or ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked release.',
      'Without Electron, "npm start" serves the same screens to a browser and "npm run test:desktop" tests the app.',
    ].join('\n'),
  );
  return process.exit(1);
}

/** Why Chromium's sandbox cannot start here, and the remedy. Electron would abort. */
export function sandboxProblem(electron: string): string | undefined {
  if (process.platform !== 'linux') return undefined;
  if (process.getuid?.() === 0) return 'it does not work for root. Run this as an ordinary user to have it.';
  const helper = join(dirname(electron), 'chrome-sandbox');
  const { uid, mode = 0 } = statSync(helper, { throwIfNoEntry: false }) ?? {};
  const isSetuidRoot = uid === 0 && (mode & 0o4000) !== 0;
  if (isSetuidRoot || spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0) return undefined;
  return `this system restricts user namespaces, as Ubuntu 24.04 does. To have it:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
}
