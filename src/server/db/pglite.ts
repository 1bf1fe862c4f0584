import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import type { Connection } from './connection.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { lockFolder } from './folder-lock.ts';
import { copyWhileInUse } from './pglite-copy.ts';
import { tidyUp } from './pglite-upkeep.ts';
import { createPool } from './pool.ts';
import { createQueryBuilder } from './query-builder.ts';

const UPKEEP_INTERVAL_MS = 60_000;

async function withSession<Result>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  try {
    return await work(client);
  } catch (error) {
    // pg-boss sends whole transactions as one script: a failed one must not stay open on the only session.
    await client.query('rollback');
    throw error;
  } finally {
    client.release();
  }
}

export async function connectPglite<Tables>(dataDir: string): Promise<Connection<Tables>> {
  const folder = resolve(dataDir);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  const pglite = await openDurablePglite(join(folder, 'database')).catch((error: unknown) => {
    unlock();
    throw error;
  });
  // PGlite has one session. A pool of one makes everyone, pg-boss too, wait for an open transaction to end.
  const pool = createPool(Object.assign(createPgConfig(pglite), { max: 1, idleTimeoutMillis: 0, ssl: false }));
  const db = createQueryBuilder<Tables>(pool);
  const copy = join(folder, 'copy-for-backup');
  const removeCopy = (): Promise<void> => rm(copy, { recursive: true, force: true });
  // A crash may have left one.
  let chores: Promise<unknown> = Promise.allSettled([removeCopy()]);
  /** Upkeep ends with a checkpoint, which must wait for a copy. */
  function inTurn<Result>(chore: () => Promise<Result>): Promise<Result> {
    const result = chores.then(chore);
    chores = Promise.allSettled([result]);
    return result;
  }
  const upkeep = setInterval(() => {
    inTurn(() => tidyUp(db)).catch((error: Error) => process.emitWarning(error));
  }, UPKEEP_INTERVAL_MS).unref();

  return {
    db,
    boss: {
      backend: 'pglite',
      db: { executeSql: (text, values) => withSession(pool, (client) => client.query(text, values)) },
    },
    async listen(channel, onMessage) {
      pglite.onNotification((from, payload) => from === channel && onMessage(payload));
      await withSession(pool, (client) => client.query(`listen ${pg.escapeIdentifier(channel)}`));
    },
    withCopy: (read) =>
      inTurn(() =>
        copyWhileInUse(db, join(folder, 'database'), join(copy, 'database'))
          .then(() => read(copy))
          .finally(removeCopy),
      ),
    async close() {
      clearInterval(upkeep);
      await chores;
      await pool.end();
      await pglite.close();
      unlock();
    },
  };
}
