import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from './builds.ts';
import { installElectron } from './electron.ts';
import { isUp, whenUp } from './ports.ts';
import { root } from './run.ts';

/** The same server and data as `npm start`, unless that is already running. */
async function startLocalServer(url: string): Promise<ChildProcess | undefined> {
  if (await isUp(url)) return undefined;
  build('gazetteer', 'server', 'web', 'backoffice');
  const env = { DATA_DIR: join(root, 'data'), ...process.env };
  const server = spawn(process.execPath, ['dist/server/main.js', 'serve'], { cwd: root, env, stdio: 'inherit' });
  if (!(await whenUp(url, server))) process.exit(server.exitCode ?? 1);
  return server;
}

export async function runDesktop(args: string[]): Promise<void> {
  const electron = installElectron();
  build('desktop');
  const url = process.env.PREMURA_SERVER ?? `http://127.0.0.1:${process.env.PORT ?? 3000}`;
  const server = process.env.PREMURA_SERVER ? undefined : await startLocalServer(url);

  // A profile of its own, so that an installed Premura keeps its login and can run beside this one.
  const profile = `--user-data-dir=${join(root, 'data-desktop')}`;
  const app = spawn(electron, ['out/main/index.js', profile, ...args], {
    cwd: root,
    env: { ...process.env, PREMURA_SERVER: url },
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
  await once(app, 'exit').finally(() => server?.kill());
  process.exitCode = app.exitCode ?? 0;
}
