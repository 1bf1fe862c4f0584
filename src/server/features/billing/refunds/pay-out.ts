import { sql } from 'kysely';
import { outstanding, unmatchedChargebacks } from '#domain/postings.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { type PaymentStory, storyOf } from '#server/features/billing/books/payment-story.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
import { blocksRefunds, hasSameDisputes } from '#server/features/billing/disputes.ts';
import { followPayment } from '#server/features/billing/follow-payment.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { PaymentsRefused, type RefundOrder } from '#server/gateways/payments/payment-gateway.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { type Outcome, outcomeOf, recordOutcome } from './outcome.ts';

interface Due {
  payment: PaymentStory;
  order: RefundOrder;
}

/** Undefined once Stripe has it: from then on `followPayment` does the asking. */
async function stillDue(db: Db, id: string): Promise<Due | undefined> {
  const { paymentId } = await db
    .selectFrom('refunds')
    .select('paymentId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const payment = await storyOf(db, paymentId);
  const { paymentIntentId } = payment;
  const refund = payment.refunds.find((each) => each.id === id);
  if (!paymentIntentId || refund?.status !== 'Pending' || refund.stripeRefundId) return undefined;
  const amount = outstanding(refund);
  return { payment, order: { refundId: id, paymentIntentId, amount, replaces: refund.replacesStripeRefundId } };
}

const isDisputed = (payment: PaymentStory): boolean => blocksRefunds(payment) || unmatchedChargebacks(payment) > 0;

function record(app: App, { payment, order }: Due, outcome: Outcome): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, payment.professionalId);
    await recordOutcome(tx, order.refundId, outcome);
  });
}

/** Counts what the customer has had from their bank towards the refund, and queues whatever is left of it. */
async function payFromChargeback(tx: Tx, professionalId: string, id: string): Promise<void> {
  await lockProfessional(tx, professionalId);
  const due = await stillDue(tx.db, id);
  if (!due || blocksRefunds(due.payment)) return;
  const paid = Math.max(0, Math.min(due.order.amount, unmatchedChargebacks(due.payment)));
  const isWhole = paid === due.order.amount;
  await tx.db
    .updateTable('refunds')
    .set({ paidByDispute: sql`paid_by_dispute + ${paid}`, status: isWhole ? 'Succeeded' : 'Pending' })
    .where('id', '=', id)
    .execute();
  await moneyChanged(tx, due.payment.reservationId);
  if (!isWhole) await tx.enqueue('refund', id);
}

/** Sends nothing, but an earlier attempt may have got through. The dispute's decision queues the refund again. */
async function settleDisputed(app: App, due: Due): Promise<void> {
  const sent = await app.payments.findRefund(due.order);
  if (sent) return record(app, due, outcomeOf(sent));
  await transact(app, (tx) => payFromChargeback(tx, due.payment.professionalId, due.order.refundId));
}

async function send(app: App, due: Due): Promise<void> {
  try {
    await record(app, due, outcomeOf(await app.payments.refund(due.order)));
  } catch (error) {
    if (!(error instanceof PaymentsRefused)) throw error;
    // The reason may be a dispute or a refund that we have not heard of.
    await followPayment(app, due.order.paymentIntentId);
    const now = await stillDue(app.db, due.order.refundId);
    if (now?.order.amount === due.order.amount && hasSameDisputes(due.payment, now.payment)) throw error;
    await payOutRefund(app, due.order.refundId, false);
  }
}

/** The refund job. */
export async function payOutRefund(app: App, id: string, isLastAttempt: boolean): Promise<void> {
  const due = await stillDue(app.db, id);
  if (!due) return;
  await (isDisputed(due.payment) ? settleDisputed : send)(app, due).catch((error: Error) => {
    if (!(error instanceof PaymentsRefused) && !isLastAttempt) throw error;
    return record(app, due, { status: 'Failed', failure: error.message });
  });
}
