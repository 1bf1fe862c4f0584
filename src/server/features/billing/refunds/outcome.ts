import { outstanding } from '#domain/postings.ts';
import type { Row } from '#server/db/tables.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { moneyChanged } from '#server/features/billing/books/update.ts';
import { refundFailedMail } from '#server/features/messaging/operator-mails.ts';
import { queueMail } from '#server/features/messaging/outbox.ts';
import { announce } from '#server/features/reservations/announce.ts';
import type { RefundState } from '#server/gateways/payments/payment-gateway.ts';
import type { Tx } from '#server/transaction.ts';

type Refund = Row<'refunds'>;
export type Outcome = Pick<Refund, 'status'> & Partial<Pick<Refund, 'stripeRefundId' | 'failure'>>;

export function outcomeOf(state: RefundState): Outcome {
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

/** Under the professional's lock. */
export async function recordOutcome(tx: Tx, id: string, outcome: Outcome): Promise<void> {
  const refund = await tx.db.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (!isNews(refund, outcome)) return;
  const { reservationId } = refund;
  await tx.db.updateTable('refunds').set(outcome).where('id', '=', id).execute();
  await moneyChanged(tx, reservationId);
  if (outcome.status === 'Pending') return;
  const occasion = outcome.status === 'Succeeded' ? 'refundMade' : 'refundFailed';
  const amount = outstanding(refund);
  await announce(tx, await readRow(tx, 'server', reservationId), occasion, { amount, refundId: id });
  if (outcome.status === 'Failed')
    await queueMail(tx, 'refundFailed', refundFailedMail(tx.settings, { ...refund, amount }, outcome.failure ?? ''));
}

/** The failed attempt is set aside, so that late news of it changes nothing. */
export async function leaveFailure(tx: Tx, refund: Refund, status: 'Pending' | 'Succeeded'): Promise<void> {
  const replacesStripeRefundId = refund.stripeRefundId ?? refund.replacesStripeRefundId;
  await tx.db
    .updateTable('refunds')
    .set({ status, replacesStripeRefundId, stripeRefundId: null, failure: null })
    .where('id', '=', refund.id)
    .execute();
  await moneyChanged(tx, refund.reservationId);
}
