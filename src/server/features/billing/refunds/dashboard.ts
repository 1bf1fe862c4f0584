import { leftToRefund } from '#domain/postings.ts';
import type { Row } from '#server/db/tables.ts';
import { storyOf } from '#server/features/billing/books/payment-story.ts';
import type { PaymentNews } from '#server/gateways/payments/payment-gateway.ts';
import type { Tx } from '#server/transaction.ts';
import { enterRefund, refundedApart } from './order.ts';
import { leaveFailure, outcomeOf, recordOutcome } from './outcome.ts';

export type StripeRefund = PaymentNews['refunds'][number];

/** Failed or closed by hand: the operator may well have made this one up in the dashboard. */
const isMadeUpFor = (refund: Row<'refunds'>, amount: number): boolean =>
  refund.amount - refund.paidByDispute === amount &&
  (refund.status === 'Failed' || (refund.status === 'Succeeded' && refund.stripeRefundId === null));

/** Enters a refund that was made in Stripe's dashboard. One that fits nowhere is left for `reconcile` to report. */
export async function enterDashboardRefund(tx: Tx, paymentId: string, made: StripeRefund): Promise<void> {
  const payment = await storyOf(tx.db, paymentId);
  const { amount, stripeRefundId } = made;
  const owed = payment.refunds.find((refund) => isMadeUpFor(refund, amount));
  if (owed?.status === 'Succeeded') {
    await tx.db.updateTable('refunds').set({ stripeRefundId }).where('id', '=', owed.id).execute();
  } else if (owed) {
    await leaveFailure(tx, owed, 'Pending');
    await recordOutcome(tx, owed.id, outcomeOf(made));
  } else if (amount <= leftToRefund(payment)) {
    await recordOutcome(tx, await enterRefund(tx, payment, { reason: 'dashboard', amount }), outcomeOf(made));
    await refundedApart(tx, payment, amount);
  }
}
