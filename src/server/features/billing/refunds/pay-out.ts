import type { Updateable } from 'kysely';
import type { RefundStatus } from '#domain/reservation.ts';
import type { App } from '#server/app.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { countAttempt } from '#server/db/throttles.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
import { refundFailedMail } from '#server/features/messaging/operator-mails.ts';
import { queueMail } from '#server/features/messaging/outbox.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { PaymentsRefused, type RefundState } from '#server/gateways/payments/payment-gateway.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact } from '#server/transaction.ts';

type Refund = Row<'refunds'>;
type Outcome = Updateable<Tables['refunds']> & { status: RefundStatus };

function outcomeOf(state: RefundState): Outcome {
  const { stripeRefundId } = state;
  if (state.status === 'failed') return { status: 'Failed', stripeRefundId, failure: state.reason };
  return { status: state.status === 'pending' ? 'Pending' : 'Succeeded', stripeRefundId, failure: null };
}

/** Answers can arrive out of order. A refund only moves forward, and even one that succeeded can later fail. */
function isNews(current: Refund, { status, stripeRefundId }: Outcome): boolean {
  if (stripeRefundId && stripeRefundId === current.replacesStripeRefundId) return false;
  if (current.status === 'Pending') return status !== 'Pending' || current.stripeRefundId === null;
  return current.status === 'Succeeded' && status === 'Failed' && stripeRefundId === current.stripeRefundId;
}

function record(app: App, { id, reservationId }: Refund, outcome: Outcome): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessionalOf(tx, 'reservations', reservationId);
    const refund = await tx.db.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    if (!isNews(refund, outcome)) return;
    await tx.db.updateTable('refunds').set(outcome).where('id', '=', id).execute();
    await moneyChanged(tx, reservationId);
    if (outcome.status === 'Pending') return;
    const occasion = outcome.status === 'Succeeded' ? 'refundMade' : 'refundFailed';
    await announce(tx, await readRow(tx, 'server', reservationId), occasion, { amount: refund.amount, refundId: id });
    if (outcome.status === 'Failed')
      await queueMail(tx, 'refundFailed', refundFailedMail(tx.settings, refund, outcome.failure ?? ''));
  });
}

/** The refund job. */
export async function payOutRefund(app: App, id: string, isLastAttempt: boolean): Promise<void> {
  const refund = await app.db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .selectAll('refunds')
    .select('paymentIntentId')
    .where('refunds.id', '=', id)
    .where('refunds.status', '=', 'Pending')
    .executeTakeFirst();
  if (!refund?.paymentIntentId) return;

  const { paymentIntentId, amount, replacesStripeRefundId: replaces } = refund;
  const order = { refundId: id, paymentIntentId, amount, replaces };
  const outcome = await app.payments.refund(order).then(outcomeOf, (error: Error): Outcome => {
    if (error instanceof PaymentsRefused || isLastAttempt) return { status: 'Failed', failure: error.message };
    throw error;
  });
  await record(app, refund, outcome);
}

export async function followRefund(app: App, stripeRefundId: string): Promise<void> {
  const refund = await app.db
    .selectFrom('refunds')
    .selectAll()
    .where('stripeRefundId', '=', stripeRefundId)
    .executeTakeFirst();
  if (refund) await record(app, refund, outcomeOf(await app.payments.readRefund(stripeRefundId)));
}

/**
 * Stripe has taken these on; its webhook with the result may be lost. One can be pending for days and Stripe rations
 * reads, so all processes together ask about each once in a throttle's window.
 */
export async function followPendingRefunds(app: App): Promise<void> {
  const pending = await app.db.selectFrom('refunds').select('stripeRefundId').where('status', '=', 'Pending').execute();
  await forEach(
    app,
    pending.flatMap(({ stripeRefundId }) => stripeRefundId ?? []),
    async (id) => {
      if (app.settings.rateLimit && (await countAttempt(app.db, `refund ${id}`)).count > 1) return;
      await followRefund(app, id);
    },
  );
}
