import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { audited, type Operator } from './audit.ts';
import { closeRefund, retryRefund } from './failed-refunds.ts';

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
