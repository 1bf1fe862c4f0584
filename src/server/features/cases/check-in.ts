import { sql } from 'kysely';
import { checkInAt } from '#domain/cases.ts';
import { can } from '#domain/life-cycle.ts';
import { REPORT_DAYS } from '#domain/limits.ts';
import { DAY, dayOf, instantOf } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { apply, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact } from '#server/transaction.ts';

async function checkIn(locked: Locked): Promise<void> {
  const { tx, row, facts } = locked;
  // Checked again under the lock: another process may just have asked.
  if (row.checkedIn || row.state !== 'confirmed') return;
  if (can('checkIn', facts, tx.now)) return apply(locked, 'checkIn', { checkedIn: true });
  // A case or a refund has made the question idle.
  await tx.db.updateTable('reservations').set({ checkedIn: true }).where('id', '=', row.id).execute();
}

/** Asks each customer once, the morning after, how a visit that nobody validated went. */
export async function sendCheckIns(app: App): Promise<void> {
  const now = app.clock.now();
  const unvalidated = await app.db
    .selectFrom('reservations')
    .select(['id', 'startsAt', 'endsAt'])
    .where('state', '=', sql.lit('confirmed' as const))
    .where('buyerId', 'is not', null)
    .where(sql<boolean>`not checked_in`)
    .where('origin', '=', 'marketplace')
    .where('paysAtShop', '=', false)
    .where('startsAt', '>', new Date(now - REPORT_DAYS * DAY))
    .where('startsAt', '<', new Date(instantOf(dayOf(now))))
    .execute();
  const due = unvalidated.filter(
    ({ startsAt, endsAt }) => checkInAt({ from: startsAt.toISOString(), to: endsAt.toISOString() }) <= now,
  );
  await forEach(app, due, ({ id }) => transact(app, async (tx) => checkIn(await lockReservation(tx, 'server', id))));
}
