import type { Row } from '#server/db/tables.ts';
import { leaveFailure } from '#server/features/billing/refunds/outcome.ts';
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

/** The only way to a second attempt at Stripe after one has failed. */
export async function retryRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  await leaveFailure(tx, refund, 'Pending');
  await tx.enqueue('refund', id);
  return refund;
}

/** The customer has had the money some other way.  */
export async function closeRefund(tx: Tx, id: string): Promise<Refund> {
  const refund = await lockFailedRefund(tx, id);
  await leaveFailure(tx, refund, 'Succeeded');
  return refund;
}
