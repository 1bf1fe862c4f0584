import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { build, DESKTOP_APP, PRODUCT } from './builds.ts';
import { installElectron, sandboxProblem } from './electron.ts';
import { isUp, whenUp } from './ports.ts';
import { root } from './run.ts';

/** The same server and data as `npm start`, unless that is already running. */
async function startLocalServer(url: string): Promise<ChildProcess | undefined> {
  if (await isUp(url)) return undefined;
  build(...PRODUCT);
  const env = { DATA_DIR: join(root, 'data'), ...process.env };
  const server = spawn(process.execPath, ['dist/server/main.js', 'serve'], { cwd: root, env, stdio: 'inherit' });
  if (!(await whenUp(url, server))) process.exit(server.exitCode ?? 1);
  return server;
}

/** What would make Electron abort, or the first login fail, with a message that names no remedy. */
function linuxProblem(args: string[]): string | undefined {
  if (process.platform !== 'linux') return undefined;
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  if (Number(header.glibcVersionRuntime?.split('.')[1] ?? 0) < 34) {
    return 'it needs glibc 2.34, as in Ubuntu 22.04 and Debian 12.';
  }
  const hasScreen = process.env.DISPLAY || process.env.WAYLAND_DISPLAY || args.some((arg) => arg.includes('headless'));
  return hasScreen ? undefined : 'there is no screen. Run it in a desktop session, or under xvfb-run.';
}

export async function runDesktop(args: string[]): Promise<void> {
  const electron = installElectron();
  const problem = linuxProblem(args);
  if (problem) {
    console.error(`The desktop app cannot start: ${problem}\n"npm start" serves the same screens to a browser.`);
    process.exit(1);
  }
  const noSandbox = sandboxProblem(electron);
  if (noSandbox) console.error(`Starting without Chromium's sandbox: ${noSandbox}`);
  build(...DESKTOP_APP);
  // Given only a script, Electron reports its own version as the app's.
  const app = { version: manifest.version, type: 'module', main: 'main/index.js' };
  writeFileSync(join(root, 'out', 'package.json'), JSON.stringify(app));
  const url = process.env.PREMURA_SERVER ?? `http://127.0.0.1:${process.env.PORT ?? 3000}`;
  const server = process.env.PREMURA_SERVER ? undefined : await startLocalServer(url);

  // A profile of its own, so that an installed Premura keeps its login and can run beside this one.
  const profile = `--user-data-dir=${join(root, 'data-desktop')}`;
  const child = spawn(electron, [join(root, 'out'), profile, ...(noSandbox ? ['--no-sandbox'] : []), ...args], {
    cwd: root,
    // An editor that is built on Electron may pass this on, and Electron would then be a plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, PREMURA_SERVER: url },
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit').finally(() => server?.kill());
  // Electron ends on a signal when it aborts.
  process.exitCode = child.exitCode ?? (child.killed ? 0 : 1);
}
