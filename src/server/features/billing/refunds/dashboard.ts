import { leftToRefund, outstanding } from '#domain/postings.ts';
import type { Row } from '#server/db/tables.ts';
import { type PaymentStory, storyOf } from '#server/features/billing/books/payment-story.ts';
import type { PaymentNews } from '#server/gateways/payments/payment-gateway.ts';
import type { Tx } from '#server/transaction.ts';
import { enterRefund, isUnsent, reduceRefund, refundedApart } from './order.ts';
import { leaveFailure, outcomeOf, recordOutcome } from './outcome.ts';

export type StripeRefund = PaymentNews['refunds'][number];

/** The operator may well have made up in the dashboard for one that failed, or that they closed by hand. */
function madeUpFor({ refunds }: PaymentStory, amount: number, excess: number): Row<'refunds'> | undefined {
  const hasEnded = ({ status, stripeRefundId }: Row<'refunds'>): boolean =>
    status === 'Failed' || (status === 'Succeeded' && stripeRefundId === null);
  return refunds.find(
    (refund) => outstanding(refund) === amount && (hasEnded(refund) || (excess > 0 && isUnsent(refund))),
  );
}

/** It was ordered before we heard of the dashboard's refund, and Stripe would refuse it as too much. */
async function makeRoom(tx: Tx, refund: Row<'refunds'>, excess: number): Promise<void> {
  await reduceRefund(tx, refund, excess);
  if (refund.status === 'Failed') await leaveFailure(tx, refund, 'Pending');
  await tx.enqueue('refund', refund.id);
}

/** Enters a refund that was made in Stripe's dashboard. One that fits nowhere is left for `reconcile` to report. */
export async function enterDashboardRefund(tx: Tx, paymentId: string, made: StripeRefund): Promise<void> {
  const before = await storyOf(tx.db, paymentId);
  const { amount, stripeRefundId } = made;
  const excess = amount - leftToRefund(before);
  const same = madeUpFor(before, amount, excess);
  if (same?.status === 'Succeeded') {
    await tx.db.updateTable('refunds').set({ stripeRefundId }).where('id', '=', same.id).execute();
    return;
  }
  if (same) {
    if (same.status === 'Failed') await leaveFailure(tx, same, 'Pending');
    return recordOutcome(tx, same.id, outcomeOf(made));
  }
  if (excess > 0) {
    const tooLarge = before.refunds.find((refund) => isUnsent(refund) && outstanding(refund) > excess);
    if (!tooLarge) return;
    await makeRoom(tx, tooLarge, excess);
  }
  const payment = await storyOf(tx.db, paymentId);
  await recordOutcome(tx, await enterRefund(tx, payment, { reason: 'dashboard', amount }), outcomeOf(made));
  await refundedApart(tx, payment, amount);
}
