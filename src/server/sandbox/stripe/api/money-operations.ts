import type Stripe from 'stripe';
import { newId } from '#server/sandbox/stripe/books/books.ts';
import { createCharge } from '#server/sandbox/stripe/books/charges.ts';
import { findDispute, openDispute, submitEvidence } from '#server/sandbox/stripe/books/disputes.ts';
import { findPayment, paymentsOf, withMovements, withReversals } from '#server/sandbox/stripe/books/payments.ts';
import { createRefund, findRefund } from '#server/sandbox/stripe/books/refunds.ts';
import { createReversal, createTransfer } from '#server/sandbox/stripe/books/transfers.ts';
import { wireCharge, wireDispute, wireRefund, wireReversal, wireTransfer } from '#server/sandbox/stripe/books/wire.ts';
import type { Wire } from '#server/sandbox/stripe/books/wire.ts';
import { pageOf } from './lists.ts';
import { operation } from './operation.ts';
import type { Operation } from './operation.ts';
import * as accepts from './parameters.ts';

const charges = [
  operation('POST /v1/payment_intents', accepts.newPaymentIntent, async (sent, { books }) => {
    const paymentIntentId = newId('pi');
    const charge = {
      paymentIntentId,
      status: 'succeeded' as const,
      amount: sent.amount,
      accountId: sent.transfer_data?.destination ?? null,
      fee: sent.application_fee_amount ?? 0,
      transferGroup: sent.transfer_group ?? null,
      metadata: sent.metadata ?? {},
    };
    await createCharge(books, charge, sent.payment_method === 'pm_card_bypassPending' ? null : undefined);
    if (sent.payment_method === 'pm_card_createDispute')
      await openDispute(books, { paymentIntentId, reason: 'fraudulent' });
    return { id: paymentIntentId, object: 'payment_intent', status: 'succeeded' } satisfies Wire<Stripe.PaymentIntent>;
  }),

  operation('GET /v1/charges', accepts.chargeQuery, (sent, { books }) => {
    const all = books.store.selectFrom('charges').selectAll();
    const query = sent.payment_intent ? all.where('paymentIntentId', '=', sent.payment_intent) : all;
    return pageOf(books, 'charges', query, sent, async (found) =>
      (await paymentsOf(books, found)).map((it) => wireCharge(it, sent.expand)),
    );
  }),

  operation('GET /v1/charges/:id', accepts.nothing, async (_, { books, id }) =>
    wireCharge(await findPayment(books, 'id', id)),
  ),
];

const refunds = [
  operation('POST /v1/refunds', accepts.newRefund, async (sent, { books, faults }) =>
    wireRefund(
      await createRefund(books, {
        paymentIntentId: sent.payment_intent,
        amount: sent.amount,
        reverseTransfer: sent.reverse_transfer ?? false,
        refundFee: sent.refund_application_fee ?? false,
        metadata: sent.metadata ?? {},
        status: faults.plan.refunds ?? 'succeeded',
      }),
    ),
  ),

  operation('GET /v1/refunds', accepts.refundQuery, (sent, { books }) => {
    const query = books.store.selectFrom('refunds').selectAll().where('paymentIntentId', '=', sent.payment_intent);
    return pageOf(books, 'refunds', query, sent, (found) => found.map(wireRefund));
  }),

  operation('GET /v1/refunds/:id', accepts.nothing, async (_, { books, id }) =>
    wireRefund(await findRefund(books, id)),
  ),
];

const transfers = [
  operation('POST /v1/transfers', accepts.newTransfer, async (sent, { books }) =>
    wireTransfer(
      await createTransfer(books, {
        accountId: sent.destination,
        amount: sent.amount,
        sourceId: sent.source_transaction ?? null,
        transferGroup: sent.transfer_group ?? null,
        metadata: sent.metadata ?? {},
      }),
    ),
  ),

  operation('GET /v1/transfers', accepts.transferQuery, (sent, { books }) => {
    const all = books.store.selectFrom('transfers').selectAll();
    const query = sent.transfer_group ? all.where('transferGroup', '=', sent.transfer_group) : all;
    return pageOf(books, 'transfers', query, sent, async (found) =>
      (await withReversals(books, found)).map(wireTransfer),
    );
  }),

  operation('POST /v1/transfers/:id/reversals', accepts.newReversal, async (sent, { books, id }) =>
    wireReversal(await createReversal(books, id, sent)),
  ),
];

const disputes = [
  operation('GET /v1/disputes', accepts.disputeQuery, (sent, { books }) => {
    const all = books.store.selectFrom('disputes').selectAll();
    const query = sent.payment_intent ? all.where('paymentIntentId', '=', sent.payment_intent) : all;
    return pageOf(books, 'disputes', query, sent, async (found) =>
      (await withMovements(books, found)).map(wireDispute),
    );
  }),

  operation('GET /v1/disputes/:id', accepts.nothing, async (_, { books, id }) =>
    wireDispute(await findDispute(books, id)),
  ),

  operation('POST /v1/disputes/:id', accepts.disputeAnswer, async ({ evidence }, { books, id }) =>
    wireDispute(await submitEvidence(books, id, evidence)),
  ),
];

const payouts = [
  operation('GET /v1/account', accepts.nothing, async (_, { books }): Promise<Wire<Stripe.Account>> => {
    const { payoutInterval: interval } = await books.store.selectFrom('platform').selectAll().executeTakeFirstOrThrow();
    return { id: 'acct_platform', object: 'account', settings: { payouts: { schedule: { interval } } } };
  }),

  operation(
    'GET /v1/balance_settings',
    accepts.nothing,
    async (_, { books }): Promise<Wire<Stripe.BalanceSettings>> => {
      const { minimumBalance: eur } = await books.store.selectFrom('platform').selectAll().executeTakeFirstOrThrow();
      return {
        object: 'balance_settings',
        payments: { payouts: { minimum_balance_by_currency: eur > 0 ? { eur } : null } },
      };
    },
  ),
];

export const MONEY_OPERATIONS: Operation[] = [...charges, ...refunds, ...transfers, ...disputes, ...payouts];
