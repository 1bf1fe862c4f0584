import { sql } from 'kysely';
import { REMINDER_NOTICE } from '#domain/client-notices.ts';
import { can } from '#domain/life-cycle.ts';
import type { App } from '#server/app.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact } from '#server/transaction.ts';
import { apply, type Locked, lockReservation } from './transitions.ts';

async function remind(locked: Locked): Promise<void> {
  const { tx, row, facts } = locked;
  const dueAt = row.startsAt.getTime() - REMINDER_NOTICE;
  // Checked again under the lock: it may just have been cancelled, moved, or reminded by another process.
  if (row.remindedAt || tx.now < dueAt || !can('remind', facts, tx.now)) return;
  // Its professional is suspended, so it is about to be cancelled.
  if (!row.professionalIsActive) return;
  const reminded = { remindedAt: new Date(tx.now) };
  const confirmedAt = new Date(row.movingHistory.at(-1)?.at ?? row.confirmedAt ?? row.createdAt).getTime();
  if (confirmedAt < dueAt) return apply(locked, 'remind', reminded);
  // Booked or moved this late, its confirmation has only just said the same.
  await tx.db.updateTable('reservations').set(reminded).where('id', '=', row.id).execute();
}

/** One that the professional has asked to move waits until that is settled: they have said they cannot keep it. */
export async function sendReminders(app: App): Promise<void> {
  const now = app.clock.now();
  const due = await app.db
    .selectFrom('reservations')
    .select('id')
    .where('state', '=', sql.lit('confirmed' as const))
    .where('buyerId', 'is not', null)
    .where('remindedAt', 'is', null)
    .where('origin', '=', 'marketplace')
    .where('moveState', '<>', 'proposed')
    .where('startsAt', '>', new Date(now))
    .where('startsAt', '<=', new Date(now + REMINDER_NOTICE))
    .execute();
  await forEach(app, due, ({ id }) => transact(app, async (tx) => remind(await lockReservation(tx, 'server', id))));
}
