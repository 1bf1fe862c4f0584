import type { Page } from '#contract/client.ts';
import { OpenRefund } from '#contract/models/backoffice/work.ts';
import type { App } from '#server/app.ts';
import { listed, type Listing } from './input.ts';
import { partyOf } from './look-up.ts';
import { dated, eachOf } from './presenting.ts';

/** Failed ones first. */
export async function listTroubledRefunds({ db }: App, listing: Listing): Promise<Page<typeof OpenRefund.infer>> {
  const refunds = db
    .selectFrom('refunds as f')
    .innerJoin('payments', 'payments.id', 'f.paymentId')
    .innerJoin('reservations as r', 'r.id', 'f.reservationId')
    .innerJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .select(['f.id', 'f.createdAt', 'f.amount', 'reason', 'status', 'failure', 'f.reservationId', 'paymentIntentId'])
    .select(partyOf('buyer').as('customer'))
    .where('status', '<>', 'Succeeded');
  return eachOf(await listed(refunds.orderBy('status').orderBy('f.createdAt').orderBy('f.id'), listing), dated);
}
