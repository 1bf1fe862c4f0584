import { sql, type Updateable } from 'kysely';
import { shareOf } from '#domain/money.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { refundChanged } from '#server/features/billing/refunds.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { existing, refusal } from './refusal.ts';

type Refund = Row<'refunds'>;

async function lockFailedRefund(tx: Tx, id: string): Promise<Refund> {
  const query = tx.db.selectFrom('refunds').selectAll().where('id', '=', id);
  const known = existing(await query.executeTakeFirst(), `refund ${id}`);
  await lockProfessionalOf(tx, 'reservations', known.reservationId);
  const refund = await query.executeTakeFirstOrThrow();
  if (refund.status !== 'Failed') throw refusal('refundNotFailed', id, refund.status);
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
  await refundChanged(tx, refund.reservationId);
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
    .selectFrom('payments')
    .select(['amount', 'fee'])
    .where('id', '=', refund.paymentId)
    .executeTakeFirstOrThrow();
  const { refunded, returned } = await tx.db
    .selectFrom('refunds')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('refunded'))
    .select(sql<number>`coalesce(sum(fee_refunded), 0)`.as('returned'))
    .where('paymentId', '=', refund.paymentId)
    .where('status', '=', 'Succeeded')
    .executeTakeFirstOrThrow();
  // Rounded on the total, so that two refunds of a whole payment return its whole fee and no more.
  const feeRefunded = shareOf(paid.fee, refunded + refund.amount, paid.amount) - returned;
  await leaveFailure(tx, refund, { status: 'Succeeded', feeRefunded, transferReversed: refund.amount });
  return refund;
}
