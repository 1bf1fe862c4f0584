import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import { countAttempt } from '#server/db/throttles.ts';
import { type PaymentStory, storiesWhere, storyOf } from '#server/features/billing/books/payment-story.ts';
import { enterDashboardRefund } from '#server/features/billing/refunds/dashboard.ts';
import { outcomeOf, recordOutcome } from '#server/features/billing/refunds/outcome.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { PaymentNews } from '#server/gateways/payments/payment-gateway.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { hasSameDisputes, recordDispute } from './disputes.ts';

async function recordRefunds(tx: Tx, { id, refunds }: PaymentStory, made: PaymentNews['refunds']): Promise<void> {
  for (const state of made) {
    const { stripeRefundId } = state;
    const known = refunds.find((refund) => refund.stripeRefundId === stripeRefundId);
    // One whose answer was lost is found by its own job. One that a restored backup lacks is as good as the dashboard's.
    const isOurs = refunds.some(
      (refund) => refund.id === state.refundId || refund.replacesStripeRefundId === stripeRefundId,
    );
    if (known) await recordOutcome(tx, known.id, outcomeOf(state));
    else if (!isOurs && state.status !== 'failed') await enterDashboardRefund(tx, id, state);
  }
}

/** Reads a payment's refunds and disputes at Stripe, and records what is new. */
export async function followPayment(app: App, paymentIntentId: string): Promise<void> {
  const [before] = await storiesWhere(app.db, 'paymentIntentId', paymentIntentId);
  if (!before) return;
  const news = await app.payments.readPaymentNews(paymentIntentId);
  if (news.refunds.length + news.disputes.length === 0) return;
  const isOvertaken = await transact(app, async (tx) => {
    await lockProfessional(tx, before.professionalId);
    const payment = await storyOf(tx.db, before.id);
    // Another reader got here first, perhaps with later news than ours.
    if (!hasSameDisputes(payment, before)) return true;
    await recordRefunds(tx, payment, news.refunds);
    for (const dispute of news.disputes) await recordDispute(tx, payment, dispute);
    return false;
  });
  if (isOvertaken) await followPayment(app, paymentIntentId);
}

/**
 * The webhook that ends a pending refund or a dispute may be lost. They last for days and Stripe rations reads, so all
 * processes together ask about each once in a throttle's window.
 */
export async function followUnsettledPayments(app: App): Promise<void> {
  const { rows } = await sql<{ paymentIntentId: string }>`
    select payment_intent_id from payments where id in (
      select payment_id from refunds where status = 'Pending' and stripe_refund_id is not null
      union select payment_id from disputes where status not in ('won', 'lost'))`.execute(app.db);
  await forEach(app, rows, async ({ paymentIntentId }) => {
    if (app.settings.rateLimit && (await countAttempt(app.db, `payment ${paymentIntentId}`)).count > 1) return;
    await followPayment(app, paymentIntentId);
  });
}
