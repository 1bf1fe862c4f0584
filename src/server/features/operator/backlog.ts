import { sql } from 'kysely';
import { MINUTE } from '#domain/time.ts';
import type { Db } from '#server/db/tables.ts';

/** Work that is waiting, across all processes. */
export type Backlog = Record<
  | 'pendingRefunds'
  | 'failedRefunds'
  | 'overdueTransfers'
  | 'failedTransfers'
  | 'waitingMails'
  | 'failingMails'
  | 'overdueHolds',
  number
>;

export function readBacklog(db: Db, now: number): Promise<Backlog> {
  const overdue = new Date(now - 5 * MINUTE);
  return db
    .selectNoFrom([
      sql<number>`(select count(*) from refunds where status = 'Pending')`.as('pendingRefunds'),
      sql<number>`(select count(*) from refunds where status = 'Failed')`.as('failedRefunds'),
      sql<number>`(select count(*) from held_shares where waits_for = 'transfer' and release_at < ${overdue})`.as(
        'overdueTransfers',
      ),
      sql<number>`(select count(*) from transfers where status = 'Failed' and kind = 'transfer')`.as('failedTransfers'),
      sql<number>`(select count(*) from mails where not is_held_back)`.as('waitingMails'),
      sql<number>`(select count(*) from mails where attempts > 0 and not is_held_back)`.as('failingMails'),
      sql<number>`(select count(*) from reservations where state = 'held' and hold_expires_at < ${overdue})`.as(
        'overdueHolds',
      ),
    ])
    .executeTakeFirstOrThrow();
}
