import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../scripts/ports.ts';
import { findPostgres } from '../../scripts/programs.ts';
import { copyOf, remove, type Template } from './templates.ts';

/** The database that the others are copied from. */
export const MIGRATED = 'migrated';

const run = promisify(execFile);

export async function administer(serverUrl: string, statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** PostgreSQL's programs, as a user to whom the folder is given. */
async function programsOn(folder: string) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: initdb and pg_ctl were not found.');
  const user = await unprivilegedUser();
  if (user) await run('chown', ['-R', `${user.uid}:${user.gid}`, folder]);
  await chmod(folder, 0o700);
  return (program: string, ...args: string[]) =>
    run(join(programs, program), ['-D', folder, ...args], { ...user, cwd: folder });
}

const INITDB = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--lc-ctype=C.UTF-8', '--no-sync'];

export const emptyCluster = (): Template => ({
  inputs: [],
  settings: [INITDB, String(spawnSync(join(findPostgres() ?? '', 'pg_ctl'), ['--version']).stdout)],
  async fill(folder) {
    await (
      await programsOn(folder)
    )('initdb', ...INITDB);
  },
});

/** A PostgreSQL on a loopback port. It skips fsync unless `durable`, which only a power cut would show. */
export async function runPostgresOn(folder: string, { durable = false, options = '' } = {}) {
  const call = await programsOn(folder);
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=300 -c fsync=${durable} ${options}`;
  const start = () => call('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start');
  const stop = async () => {
    await call('pg_ctl', '-w', '-m', 'fast', 'stop');
  };
  const pidFile = join(folder, 'postmaster.pid');

  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pid: () => Number.parseInt(readFileSync(pidFile, 'utf8'), 10),
    start,
    stop,
    async dispose() {
      if (existsSync(pidFile)) await call('pg_ctl', '-w', '-m', 'immediate', 'stop');
      await remove(folder);
    },
  };
}

/** A throwaway one, with no database of ours. */
export const startPostgres = async (tuning?: Parameters<typeof runPostgresOn>[1]) =>
  runPostgresOn(await copyOf(emptyCluster()), tuning);
