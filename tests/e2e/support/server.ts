import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { COMPILE_CACHE, THRIFTY } from '#tests/support/node-tuning.ts';
import { emptyCluster, runPostgresOn } from '#tests/support/postgres.ts';
import { clientsOf } from '#tests/support/processes.ts';
import { copyOf, EMPTY_PGLITE, remove, type Template } from '#tests/support/templates.ts';
import { freePort, whenUp } from '../../../scripts/ports.ts';
import { findPostgres } from '../../../scripts/programs.ts';

/** A Wednesday at 10:10 in Rome. The clock starts there, so that the demo is the same on whatever day the tests run. */
export const START = '2027-02-03T09:10:00.000Z';

export interface Server {
  url: string;
  pid: number;
  /** Stops the sandbox clock at an instant, or with null lets it follow real time again. */
  setClock(now: string | null): Promise<void>;
  /** Runs the `premura` command beside it, and gives what it prints. */
  command(...args: string[]): Promise<string>;
  stop(): Promise<void>;
}

/** None of the caller's own settings reach it. */
async function serve(settings: Record<string, string>, flags = THRIFTY): Promise<Server> {
  const PORT = String(await freePort());
  const { url, setClock } = clientsOf(`http://127.0.0.1:${PORT}`);
  const env = { PATH: process.env.PATH, NODE_COMPILE_CACHE: COMPILE_CACHE, PORT, RATE_LIMIT: 'off', ...settings };
  const program = [...flags, 'dist/server/main.js'];
  const child = spawn(process.execPath, [...program, 'serve'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const command = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, [...program, ...args], { env })).stdout;
  const exited = once(child, 'exit');
  if (!(await whenUp(url, child))) throw new Error('The server stopped while starting.');

  async function stop() {
    child.kill();
    await exited;
  }
  return { url, pid: child.pid ?? 0, setClock, command, stop };
}

/** A kind of database: its empty folder, and the server on such a folder. */
interface Store {
  empty: () => Template;
  serve(folder: string, settings: Record<string, string>): Promise<Server>;
}

const PGLITE: Store = { empty: () => EMPTY_PGLITE, serve: (DATA_DIR, settings) => serve({ ...settings, DATA_DIR }) };

const POSTGRES: Store = {
  empty: emptyCluster,
  async serve(folder, settings) {
    await using opened = new AsyncDisposableStack();
    const postgres = opened.adopt(await runPostgresOn(folder), (each) => each.stop());
    const server = opened.adopt(await serve({ ...settings, DATABASE_URL: postgres.url }), (each) => each.stop());
    const running = opened.move();
    return { ...server, stop: () => running.disposeAsync() };
  },
};

/** What the built server leaves after its first start. */
const firstStart = (store: Store, settings: { SANDBOX_CLOCK: string; DEMO_DATA: string }): Template => ({
  inputs: ['dist/server/*', 'dist/gazetteer.json'],
  settings,
  base: store.empty(),
  async fill(folder) {
    const server = await store.serve(folder, settings);
    // Waits for the first sweeps and jobs, so that none is copied half done.
    await server.setClock(settings.SANDBOX_CLOCK).finally(() => server.stop());
  },
});

/** The setting that keeps a server on the embedded database, as `npm start` has it. */
export const EMBEDDED = { DATABASE_URL: '' };

/** The built server in sandbox mode, on a database of its own: PostgreSQL if it is installed, which takes half the CPU. */
export async function startServer(settings: Record<string, string> = {}, flags = THRIFTY): Promise<Server> {
  const { SANDBOX_CLOCK = START, DEMO_DATA = 'on' } = settings;
  // The benchmark brings its own database, and measures the server as it is shipped.
  if (settings.DATABASE_URL) return serve({ SANDBOX_CLOCK, ...settings }, []);
  if (settings.DATA_DIR) return serve({ SANDBOX_CLOCK, ...settings }, flags);
  const store = settings.DATABASE_URL !== EMBEDDED.DATABASE_URL && findPostgres() ? POSTGRES : PGLITE;
  const folder = await copyOf(firstStart(store, { SANDBOX_CLOCK, DEMO_DATA }));
  const server = await store.serve(folder, { SANDBOX_CLOCK, ...settings });
  return { ...server, stop: () => server.stop().then(() => remove(folder)) };
}
