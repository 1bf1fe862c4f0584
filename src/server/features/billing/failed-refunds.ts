import type { Updateable } from 'kysely';
import { shareOf } from '#domain/money.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { summarise } from './refunds.ts';

type Refund = Row<'refunds'>;

async function lockFailedRefund(tx: Tx, id: string): Promise<Refund> {
  const query = tx.db.selectFrom('refunds').selectAll().where('id', '=', id);
  const known = await query.executeTakeFirst();
  if (!known) throw new Error(`There is no refund ${id}.`);
  await lockProfessionalOf(tx, 'reservations', known.reservationId);
  const refund = await query.executeTakeFirstOrThrow();
  if (refund.status !== 'Failed') throw new Error(`Refund ${id} has not failed: it is ${refund.status}.`);
  return refund;
}

/** The failed attempt is set aside, so that late news of it changes nothing. */
async function leaveFailure(tx: Tx, refund: Refund, changes: Updateable<Tables['refunds']>): Promise<void> {
  const replacesStripeRefundId = refund.stripeRefundId ?? refund.replacesStripeRefundId;
  await tx.db
    .updateTable('refunds')
    .set({ ...changes, replacesStripeRefundId, stripeRefundId: null, failure: null })
    .where('id', '=', refund.id)
    .execute();
  await summarise(tx, refund.reservationId);
}

/** The only way to a second attempt at Stripe after one has failed. */
export async function retryRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  await leaveFailure(tx, refund, { status: 'Pending' });
  await tx.enqueue('refund', id);
  return refund;
}

/** The customer has had the money some other way. Both sides are booked as if Stripe had taken their shares. */
export async function closeRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  const paid = await tx.db
    .selectFrom('checkouts')
    .select(['amount', 'fee'])
    .where('sessionId', '=', refund.sessionId)
    .executeTakeFirstOrThrow();
  const feeRefunded = shareOf(paid.fee, refund.amount, paid.amount);
  await leaveFailure(tx, refund, { status: 'Succeeded', feeRefunded, transferReversed: refund.amount });
  return refund;
}
