import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { tryWriting } from '#server/db/try-writing.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';

/** Anybody can ask, so a write is tried only this often. */
const WRITE_EVERY_MS = 5000;

/** `/livez` is for whatever restarts the process, which would not bring a database back. `/readyz` is for a load balancer. */
export function registerProbes(server: FastifyInstance, db: Db, isStopping: () => boolean): void {
  const unlogged = { logLevel: 'silent' } as const;
  let lastWrite: { at: number; outcome: Promise<void> } | undefined;

  async function checkDatabase(): Promise<void> {
    await sql`select 1`.execute(db);
    if (!lastWrite || performance.now() - lastWrite.at > WRITE_EVERY_MS) {
      lastWrite = { at: performance.now(), outcome: tryWriting(db) };
      lastWrite.outcome.catch((err: unknown) => server.log.error({ err }, 'the database cannot write'));
    }
    await lastWrite.outcome;
  }

  server.get('/livez', unlogged, () => ({ status: 'ok' }));
  server.get('/readyz', unlogged, async () => {
    if (isStopping()) throw new Failure('unavailable');
    await checkDatabase().catch(() => Promise.reject(new Failure('unavailable')));
    return { status: 'ok' };
  });
}
