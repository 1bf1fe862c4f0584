import type { Updateable } from 'kysely';
import type { Row, Tables } from '#server/db/tables.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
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
  await moneyChanged(tx, refund.reservationId);
}

/** The only way to a second attempt at Stripe after one has failed. */
export async function retryRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  await leaveFailure(tx, refund, { status: 'Pending' });
  await tx.enqueue('refund', id);
  return refund;
}

/** The customer has had the money some other way.  */
export async function closeRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  await leaveFailure(tx, refund, { status: 'Succeeded' });
  return refund;
}
