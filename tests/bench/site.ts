import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import pg from 'pg';
import { startServer } from '#tests/e2e/support/server.ts';
import { startPostgres } from '#tests/support/postgres.ts';
import { fill, type Scale } from './data.ts';
import { NOW } from './layout.ts';

const TUNING = '-c shared_buffers=2GB -c max_wal_size=8GB -c random_page_cost=1.1';

const serveFrom = (databaseUrl: string) =>
  startServer({ DATABASE_URL: databaseUrl, DEMO_DATA: 'off', LOG_LEVEL: 'info', SANDBOX_CLOCK: NOW });

export const tunedPostgres = async (opened: AsyncDisposableStack) =>
  opened.adopt(await startPostgres({ durable: true, options: TUNING }), (each) => each.dispose());

/** A PostgreSQL of its own, filled to `scale`, with the built server and the floor's server on it. */
export async function openSite(scale: Scale, opened: AsyncDisposableStack) {
  const postgres = await tunedPostgres(opened);
  // Its first start makes the tables.
  await (await serveFrom(postgres.url)).stop();

  const db = opened.adopt(new pg.Client(postgres.url), (each) => each.end());
  await db.connect();
  await fill(db, scale);
  return serveSite(db, postgres.url, postgres.pid(), opened);
}

async function serveSite(db: pg.Client, databaseUrl: string, postgresPid: number, opened: AsyncDisposableStack) {
  const server = opened.adopt(await serveFrom(databaseUrl), (each) => each.stop());
  const floor = fork(join(import.meta.dirname, 'floor.ts'), { env: { DATABASE_URL: databaseUrl } });
  opened.defer(() => void floor.kill());
  const [floorUrl] = (await once(floor, 'message')) as [string];
  return {
    db,
    server: { url: server.url, pid: server.pid, pids: [server.pid, postgresPid] },
    floor: { url: floorUrl, pids: [floor.pid ?? 0, postgresPid] },
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;
