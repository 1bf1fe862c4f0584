import { type RawBuilder, sql } from 'kysely';
import { KEY_DAYS } from '#contract/idempotency.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { CURSOR_DAYS } from '#server/features/agenda/sync/desk-cursor.ts';
import { IS_LIVE, WAS_CONFIRMED } from '#server/features/reservations/states.ts';

const KEPT_DAYS = { unpaid: 90, notifications: 365, heldMail: 400, receipts: 400, failedMail: 30, forms: 730 };

/** Small enough not to hold up the embedded database's other users. */
const BATCH_ROWS = 500;

async function deleteWhere(db: Db, table: string, isOld: RawBuilder<unknown>): Promise<void> {
  const rows = sql`select ctid from ${sql.table(table)} r where ${isOld} limit ${BATCH_ROWS} for update skip locked`;
  const batch = sql`delete from ${sql.table(table)} where ctid = any(array(${rows}))`;
  while (Number((await batch.execute(db)).numAffectedRows) === BATCH_ROWS);
}

/** One statement, so that a reader sees the same sums before and after. */
async function foldLedgerTotals(db: Db): Promise<void> {
  await sql`
    with folded as (
      delete from ledger_totals where ctid = any(array(
        select ctid from ledger_totals
        where (month, kind) in (select month, kind from ledger_totals group by month, kind having count(*) > 1)
        for update skip locked))
      returning *)
    insert into ledger_totals select month, kind, sum(amount) from folded group by month, kind`.execute(db);
}

/** Deletes what would otherwise grow for ever. Nothing that was paid, or that still can be, is touched. */
export async function prune({ db, clock }: App): Promise<void> {
  const ago = (days: number, now = clock.now()): Date => new Date(now - days * DAY);
  const realAgo = (days: number): Date => ago(days, Date.now());

  const OLD_ROWS: Record<string, RawBuilder<unknown>> = {
    keyedWrites: sql`created_at < ${realAgo(KEY_DAYS)}`,
    deskReceipts: sql`created_at < ${realAgo(KEPT_DAYS.receipts)}`,
    shopJournal: sql`created_at < ${realAgo(CURSOR_DAYS + 1)}`,
    mails: sql`(is_held_back and created_at < ${realAgo(KEPT_DAYS.heldMail)})
      or (not is_held_back and attempts > 0 and created_at < ${realAgo(KEPT_DAYS.failedMail)})`,
    notifications: sql`created_at < ${ago(KEPT_DAYS.notifications)}`,
    sellerDetails: sql`erase_at <= ${ago(0)}`,
    leads: sql`created_at < ${ago(KEPT_DAYS.forms)}`,
    // A contested no-show is a claim to money.
    contactRequests: sql`created_at < ${ago(KEPT_DAYS.forms)} and type <> 'noShowContest'`,
    // Only Stripe's own word makes a card page `expired`. One that we could not ask about stays `open`, and is kept.
    checkouts: sql`status = 'expired' and expires_at < ${ago(KEPT_DAYS.unpaid)}`,
    // No desktop still has these: its copy starts over each day.
    reservations: sql`not ${IS_LIVE} and not ${WAS_CONFIRMED} and updated_at < ${ago(KEPT_DAYS.unpaid)}
      and not exists (select from checkouts where reservation_id = r.id)
      and not exists (select from contact_requests where reservation_id = r.id)`,
  };
  for (const [table, isOld] of Object.entries(OLD_ROWS)) await deleteWhere(db, table, isOld);
  await foldLedgerTotals(db);
}
