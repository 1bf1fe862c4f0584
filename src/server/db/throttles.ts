import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from './tables.ts';

export const THROTTLE_WINDOW_MS: number = 15 * 60_000;

/** Keys hold addresses and e-mails, which we have no reason to keep. */
const hashed = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** Counts one attempt, in the database so that all processes share the count, and in real time. */
export async function countAttempt(
  db: Db,
  key: string,
  windowMs: number = THROTTLE_WINDOW_MS,
): Promise<{ count: number; resetsAt: Date }> {
  const now = new Date();
  const isOver = sql`throttles.resets_at <= ${now}`;
  return db
    .insertInto('throttles')
    .values({ key: hashed(key), count: 1, resetsAt: new Date(now.getTime() + windowMs) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else throttles.count + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else throttles.resets_at end`,
      }),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();
}

/** Attempts are counted before they are judged, or parallel guesses would all pass. A good one is taken back. */
export async function uncountAttempt(db: Db, key: string): Promise<void> {
  await db
    .updateTable('throttles')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('key', '=', hashed(key))
    .execute();
}

/** Joins a line that lets one through every `gapMs`. Gives the wait, or null if it would be over `patienceMs`. */
export async function takeTurn(db: Db, key: string, gapMs: number, patienceMs: number): Promise<number | null> {
  const now = Date.now();
  const turn = await db
    .insertInto('throttles')
    .values({ key: hashed(`turn ${key}`), count: 0, resetsAt: new Date(now + gapMs) })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ resetsAt: sql`greatest(throttles.resets_at + ${`${gapMs} ms`}::interval, excluded.resets_at)` })
        .where('throttles.resetsAt', '<=', new Date(now + patienceMs)),
    )
    .returning('resetsAt')
    .executeTakeFirst();
  return turn ? turn.resetsAt.getTime() - gapMs - now : null;
}
