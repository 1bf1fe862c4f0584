import { leftToRefund } from '#domain/postings.ts';
import { formatEuros } from '#domain/wording.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { cardPaymentOf } from '#server/features/billing/books/payment-story.ts';
import { blocksRefunds } from '#server/features/billing/disputes.ts';
import { orderRefund, refundedApart } from '#server/features/billing/refunds/order.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { audited, type Operator } from './audit.ts';
import { closeRefund, retryRefund } from './failed-refunds.ts';
import { existing, refusal } from './refusal.ts';

type Refund = Pick<Row<'refunds'>, 'id' | 'amount' | 'status'>;

interface OpenRefund extends Refund, Pick<Row<'refunds'>, 'createdAt' | 'reservationId' | 'failure'> {
  paymentIntentId: string | null;
}

/** Those that have failed or are under way. */
export function listOpenRefunds({ db }: App): Promise<OpenRefund[]> {
  return db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .select([
      'refunds.id',
      'createdAt',
      'refunds.status',
      'refunds.amount',
      'refunds.reservationId',
      'paymentIntentId',
      'failure',
    ])
    .where('refunds.status', '<>', 'Succeeded')
    .orderBy('createdAt')
    .execute();
}

export function retryFailedRefund(app: App, operator: Operator, id: string): Promise<Refund> {
  return audited(app, operator, 'refunds retry', async (tx) => {
    const { amount } = await retryRefund(tx, id);
    return { id, amount, status: 'Pending' };
  });
}

export function closeFailedRefund(app: App, operator: Operator, id: string): Promise<Refund> {
  return audited(app, operator, 'refunds close', async (tx) => {
    const { amount } = await closeRefund(tx, id);
    return { id, amount, status: 'Succeeded' };
  });
}

interface RefundRequest {
  /** Cents. All that is left, when absent. */
  amount?: number;
  /** What the operator saw was left. */
  expectedRefundable?: number;
}

/** Gives back some or all of a payment, and leaves the reservation as it is. */
export function refundReservation(
  app: App,
  operator: Operator,
  id: string,
  request: RefundRequest,
): Promise<{ id: string; refunded: number; refundable: number }> {
  return audited(app, operator, 'reservations refund', async (tx) => {
    const { professionalId } = existing(
      await tx.db.selectFrom('reservations').select('professionalId').where('id', '=', id).executeTakeFirst(),
      `reservation ${id}`,
    );
    await lockProfessional(tx, professionalId);
    const payment = await cardPaymentOf(tx.db, id);
    const left = payment ? leftToRefund(payment) : 0;
    const { amount = left, expectedRefundable = left } = request;
    if (expectedRefundable !== left) throw refusal('changedMeanwhile');
    if (!payment || left === 0) throw refusal('nothingToRefund');
    if (blocksRefunds(payment)) throw refusal('paymentDisputed');
    if (!Number.isInteger(amount) || amount < 1 || amount > left)
      throw refusal('refundOutOfRange', formatEuros(left, 'en-US'));
    await orderRefund(tx, payment, { reason: 'operator', amount });
    await refundedApart(tx, payment, amount);
    return { id, refunded: amount, refundable: left - amount };
  });
}
