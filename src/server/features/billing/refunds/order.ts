import type { Insertable } from 'kysely';
import { shareOf } from '#domain/money.ts';
import { feeShareOf, leftToRefund } from '#domain/postings.ts';
import { newId } from '#server/db/ids.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { cardPaymentOf, type PaymentStory } from '#server/features/billing/books/payment-story.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
import { returnCoupon } from '#server/features/billing/coupons.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { Tx } from '#server/transaction.ts';

type NewRefund = Pick<Row<'refunds'>, 'reason' | 'amount'> &
  Partial<Pick<Insertable<Tables['refunds']>, 'percentage' | 'status' | 'stripeRefundId' | 'paidByDispute'>>;

/** Of the whole payment. Together its refunds say 100 only when nothing is left. */
function percentageOf({ amount, percentage }: NewRefund, payment: PaymentStory): number {
  const before = payment.refunds.reduce((sum, refund) => sum + refund.percentage, 0);
  if (amount === leftToRefund(payment)) return 100 - before;
  return (before === 0 && percentage) || Math.min(shareOf(100, amount, payment.amount), 99 - before);
}

/** Enters a refund in the books. Answers its id. */
export async function enterRefund(tx: Tx, payment: PaymentStory, refund: NewRefund): Promise<string> {
  const { id: paymentId, reservationId, refunds } = payment;
  if (refund.amount > leftToRefund(payment)) throw new Error(`A refund exceeds what is left of payment ${paymentId}.`);
  const id = newId();
  const figures = { percentage: percentageOf(refund, payment), feeRefunded: feeShareOf(refund.amount, payment) };
  const place = { id, paymentId, reservationId, turn: refunds.length, createdAt: new Date(tx.now) };
  await tx.db
    .insertInto('refunds')
    .values({ status: 'Pending', ...refund, ...figures, ...place })
    .execute();
  await moneyChanged(tx, reservationId);
  return id;
}

export async function orderRefund(tx: Tx, payment: PaymentStory, refund: NewRefund): Promise<void> {
  await tx.enqueue('refund', await enterRefund(tx, payment, refund));
}

/** Refunds some or all of what is left of the payment that confirmed the reservation. It may be nothing. */
export async function refundPayment(
  tx: Tx,
  { reservationId, ...refund }: Pick<NewRefund, 'reason' | 'amount' | 'percentage'> & { reservationId: string },
): Promise<void> {
  if (refund.amount === 0) return moneyChanged(tx, reservationId);
  await orderRefund(tx, found(await cardPaymentOf(tx.db, reservationId)), refund);
}

/** Follows a refund that neither a cancellation nor a case explains. `payment` is as it stood before. */
export async function refundedApart(tx: Tx, payment: PaymentStory, amount: number): Promise<void> {
  const row = await readRow(tx, 'server', payment.reservationId);
  if (amount === leftToRefund(payment)) await returnCoupon(tx.db, row);
  await announce(tx, row, 'refundByOperator', { amount });
}

/** Stripe is not at work on it. */
export const isUnsent = ({ status, stripeRefundId }: Row<'refunds'>): boolean =>
  status === 'Failed' || (status === 'Pending' && stripeRefundId === null);

/** Takes part of a refund back out of the books, with the same part of its fee. */
export async function reduceRefund({ db }: Tx, refund: Row<'refunds'>, by: number): Promise<void> {
  const less = (whole: number): number => whole - shareOf(whole, by, refund.amount);
  await db
    .updateTable('refunds')
    .set({ amount: refund.amount - by, feeRefunded: less(refund.feeRefunded), percentage: less(refund.percentage) })
    .where('id', '=', refund.id)
    .execute();
}
