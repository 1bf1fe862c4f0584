import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact } from '#server/transaction.ts';
import { cancel } from './cancellation.ts';

/**
 * Cancels and refunds the online visits ahead of suspended professionals: everybody's, or one's. Each has its own
 * transaction, so hundreds hold up nobody, and the sweep goes on where a crash left off.
 */
export async function cancelSuspendedVisits(app: App, professionalId?: string): Promise<void> {
  const due = await app.db
    .selectFrom('users as owner')
    .innerJoin('professionals as p', 'p.userId', 'owner.id')
    .innerJoin('reservations as r', 'r.professionalId', 'p.id')
    .select('r.id')
    .where('owner.suspendedAt', 'is not', null)
    .where('r.state', '=', sql.lit('confirmed' as const))
    .where('r.origin', '=', 'marketplace')
    .where('r.startsAt', '>', new Date(app.clock.now()))
    .$if(professionalId !== undefined, (query) => query.where('p.id', '=', professionalId ?? ''))
    .orderBy('r.startsAt')
    .execute();
  await forEach(app, due, ({ id }) =>
    transact(app, async (tx) => {
      const locked = await lockReservation(tx, 'server', id);
      // Another process may have been first, or the suspension lifted.
      if (locked.row.state !== 'confirmed' || locked.row.professionalIsActive) return;
      await cancel(locked, 'cancelAsOperator', { cancellationReason: 'professionalUnavailable' });
    }),
  );
}
