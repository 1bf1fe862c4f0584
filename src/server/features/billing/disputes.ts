import { isDeepStrictEqual } from 'node:util';
import { leftToRefund, outstanding, unmatchedChargebacks } from '#domain/postings.ts';
import { isUndecided } from '#domain/release.ts';
import { newId } from '#server/db/ids.ts';
import { type PaymentStory, storyOf } from '#server/features/billing/books/payment-story.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
import { enterRefund, isUnsent, reduceRefund } from '#server/features/billing/refunds/order.ts';
import { leaveFailure } from '#server/features/billing/refunds/outcome.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { DisputeState } from '#server/gateways/payments/payment-gateway.ts';
import type { Tx } from '#server/transaction.ts';

/** Stripe's reason for a refund that was still pending when the dispute came. */
const STOPPED_BY_DISPUTE = 'charge_for_pending_refund_disputed';

/** While a bank holds the money no refund is sent: it may yet give it to the customer. An inquiry holds none. */
export const blocksRefunds = ({ disputes }: PaymentStory): boolean =>
  disputes.some(({ status, withdrawn }) => isUndecided(status) && withdrawn > 0);

export const hasSameDisputes = (one: PaymentStory, other: PaymentStory): boolean =>
  isDeepStrictEqual(new Set(one.disputes), new Set(other.disputes));

/**
 * A bank can take back, much later, what it gave the customer. A refund that it had paid is then owed again. One that
 * was only the dispute's is undone, unless the visit was cancelled because of it.
 */
async function undoChargeback(tx: Tx, payment: PaymentStory): Promise<void> {
  const { cancellationReason } = await readRow(tx, 'server', payment.reservationId);
  let takenBack = -unmatchedChargebacks(payment);
  for (const refund of payment.refunds.toReversed()) {
    const part = Math.min(takenBack, refund.paidByDispute);
    // A refund has one attempt at Stripe, so one that has had it for its rest cannot be sent again.
    if (part <= 0 || refund.stripeRefundId) continue;
    takenBack -= part;
    const isOwed = refund.reason !== 'dispute' || cancellationReason === 'disputeLost';
    if (!isOwed) await reduceRefund(tx, refund, part);
    await tx.db
      .updateTable('refunds')
      .set({ paidByDispute: refund.paidByDispute - part, ...(isOwed && { status: 'Pending', failure: null }) })
      .where('id', '=', refund.id)
      .execute();
  }
}

/** What the bank gave the customer pays first for the refunds that they were owed. The rest is a refund of its own. */
async function followDecision(tx: Tx, paymentId: string): Promise<void> {
  await undoChargeback(tx, await storyOf(tx.db, paymentId));
  const payment = await storyOf(tx.db, paymentId);
  const chargedBack = unmatchedChargebacks(payment);
  const unsent = payment.refunds.filter(isUnsent);
  const owed = unsent.reduce((sum, refund) => sum + outstanding(refund), 0);
  const amount = Math.min(chargedBack - owed, leftToRefund(payment));
  if (amount > 0)
    await enterRefund(tx, payment, { reason: 'dispute', amount, paidByDispute: amount, status: 'Succeeded' });
  for (const refund of unsent) {
    const isWorthRetrying = chargedBack > 0 || refund.failure === STOPPED_BY_DISPUTE;
    if (refund.status === 'Failed' && isWorthRetrying) await leaveFailure(tx, refund, 'Pending');
    await tx.enqueue('refund', refund.id);
  }
}

/** Under the professional's lock. Whatever is news reaches the dispute's case through a job. */
export async function recordDispute(tx: Tx, payment: PaymentStory, state: DisputeState): Promise<void> {
  const { id: paymentId, reservationId } = payment;
  const known = payment.disputes.find(({ stripeDisputeId }) => stripeDisputeId === state.stripeDisputeId);
  if (known && isDeepStrictEqual(known, { ...known, ...state })) return;
  const id = known?.id ?? newId();
  await tx.db
    .insertInto('disputes')
    .values({ ...state, id, paymentId, reservationId, createdAt: new Date(tx.now) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
    .execute();
  if (!isUndecided(state.status)) await followDecision(tx, paymentId);
  await moneyChanged(tx, reservationId);
  await tx.enqueue('dispute', id);
}
