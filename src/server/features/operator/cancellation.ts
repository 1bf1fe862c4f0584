import { returnCoupon } from '#server/features/billing/coupons.ts';
import { refundPayment } from '#server/features/billing/refunds/order.ts';
import { countVisits } from '#server/features/marketplace/visits/validation.ts';
import { allow, apply, lockReservation } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { refusal } from './refusal.ts';

/** Cancels whatever the date, and gives back all that the customer has not had back yet. Answers that amount. */
export async function cancelInFull(tx: Tx, reservationId: string, expectedRefundable?: number): Promise<number> {
  const locked = await lockReservation(tx, 'server', reservationId);
  const { row, facts } = locked;
  if (row.origin === 'direct' || (row.paysAtShop && row.state === 'performed')) throw refusal('directBooking');
  allow(locked, 'cancelAsOperator');
  const amount = row.isPaidByCard ? facts.total - (row.refund?.amount ?? 0) : 0;
  if ((expectedRefundable ?? amount) !== amount) throw refusal('changedMeanwhile');
  const wasCancelled = row.state === 'cancelled';
  if (wasCancelled && amount === 0) throw refusal('nothingToRefund');

  await apply(locked, 'cancelAsOperator', wasCancelled ? {} : { cancellationBy: 'operator' }, amount);
  if (row.state === 'performed') await countVisits(tx, row.professionalId, -1);
  await returnCoupon(tx.db, row);
  if (row.isPaidByCard) await refundPayment(tx, { reservationId, amount, reason: 'operator' });
  return amount;
}
