import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import type { Snapshot } from './desk-cursor.ts';
import { HISTORY } from './history.ts';

/** With more than these a cursor names only the oldest, at the price of being sent some changes twice. */
const MOST_RUNNING = 30;

export async function presentMoment(db: Db): Promise<{ snapshot: Snapshot; history: string }> {
  const { rows } = await sql<Snapshot & { history: string }>`
    select pg_snapshot_xmax(taken)::text::bigint as next, ${HISTORY} as history,
      array(select xid::text::bigint from pg_snapshot_xip(taken) xid) as running
    from pg_current_snapshot() taken`.execute(db);
  const { next, running, history } = found(rows[0]);
  const snapshot = running.length > MOST_RUNNING ? { next: Math.min(...running), running: [] } : { next, running };
  return { snapshot, history };
}

/** A table of the journal's rows that a snapshot did not see. */
export function changesSince(professionalId: string, { next, running }: Snapshot): RawBuilder<unknown> {
  // A dump that was loaded into another cluster brings ids that this one has yet to give.
  return sql`(select * from shop_journal
    where professional_id = ${professionalId} and xid >= ${Math.min(next, ...running)}::xid8
      and xid < pg_snapshot_xmax(pg_current_snapshot()) and (xid >= ${next}::xid8 or xid = any(${running}::xid8[])))`;
}

export async function whatChanged(db: Db, changes: RawBuilder<unknown>): Promise<{ any: boolean; till: boolean }> {
  const { rows } = await sql<{ any: boolean; till: boolean }>`
    select count(*) > 0 as any, bool_or(reaches_till) is true as till from ${changes} j`.execute(db);
  return found(rows[0]);
}
