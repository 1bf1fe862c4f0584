import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { takeLock } from './single-instance.ts';

const paths = new Map<string, string>();
let ready: Promise<void> | undefined;
let isReady = false;

export function needsReady(what: string): void {
  if (!isReady) throw new Error(`${what} cannot be used before the app is ready.`);
}

const events = new EventEmitter();
const asked = Promise.withResolvers<void>();

export const app = Object.assign(events, {
  isPackaged: false,
  isReady: () => isReady,
  // Electron is ready only once the entry module has run to its end.
  whenReady: () => (ready ??= asked.promise.then(() => setImmediate()).then(() => void (isReady = true))),
  requestSingleInstanceLock() {
    asked.resolve();
    return takeLock(paths.get('userData')!, (argv) => events.emit('second-instance', {}, argv));
  },
  getName: () => 'Premura',
  getVersion: () => '0.0.0-test',
  commandLine: { hasSwitch: (name) => process.argv.includes(`--${name}`) } as Electron.CommandLine,
  setAboutPanelOptions() {},
  setAppUserModelId() {},
  setToastActivatorCLSID() {},
  getLoginItemSettings: () => ({ openAtLogin: false, wasOpenedAtLogin: false }) as Electron.LoginItemSettings,
  setPath(name, path) {
    mkdirSync(path, { recursive: true });
    paths.set(name, path);
  },
  getPath(name) {
    const path = paths.get(name);
    if (!path) throw new Error(`The stand-in has no ${name} folder.`);
    return path;
  },
  quit() {
    for (const event of ['before-quit', 'will-quit']) events.emit(event);
    process.exit();
  },
} satisfies Partial<Electron.App>);
