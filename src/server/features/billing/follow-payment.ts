import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import { countAttempt } from '#server/db/throttles.ts';
import { type PaymentStory, storiesWhere, storyOf } from '#server/features/billing/books/payment-story.ts';
import { enterDashboardRefund, type StripeRefund } from '#server/features/billing/refunds/dashboard.ts';
import { leaveFailure, outcomeOf, recordOutcome } from '#server/features/billing/refunds/outcome.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { hasSameDisputes, recordDispute } from './disputes.ts';

async function recordRefund(tx: Tx, { id, refunds }: PaymentStory, state: StripeRefund): Promise<void> {
  const known = refunds.find(({ stripeRefundId }) => stripeRefundId === state.stripeRefundId);
  if (known) return recordOutcome(tx, known.id, outcomeOf(state));
  const isSetAside = refunds.some(({ replacesStripeRefundId }) => replacesStripeRefundId === state.stripeRefundId);
  if (isSetAside || state.status === 'failed') return;
  const ours = refunds.find((refund) => refund.id === state.refundId);
  // One that a restored backup lacks is as good as the dashboard's.
  if (!ours) return enterDashboardRefund(tx, id, state);
  // Its answer was lost, and its job may have given up.
  if (ours.status === 'Failed') await leaveFailure(tx, ours, 'Pending');
  await recordOutcome(tx, ours.id, outcomeOf(state));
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
    for (const refund of news.refunds) await recordRefund(tx, payment, refund);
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
