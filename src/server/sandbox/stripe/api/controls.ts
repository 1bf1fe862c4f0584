import { type } from 'arktype';
import type { ArkErrors } from 'arktype';
import type { FastifyInstance } from 'fastify';
import { setAccountEnabled } from '#server/sandbox/stripe/books/accounts.ts';
import { payOutAll } from '#server/sandbox/stripe/books/balances.ts';
import { decideDispute, openDispute } from '#server/sandbox/stripe/books/disputes.ts';
import { createRefund, settleRefund, topUp } from '#server/sandbox/stripe/books/refunds.ts';
import { readStatement } from '#server/sandbox/stripe/books/statement.ts';
import { createReversal } from '#server/sandbox/stripe/books/transfers.ts';
import type { Context } from '#server/sandbox/stripe/context.ts';
import { faultPlan } from '#server/sandbox/stripe/faults.ts';
import { pruneKeys } from './idempotency.ts';
import { parse } from './operation.ts';

/** For tests: what only Stripe, a bank or the operator in Stripe's dashboard could bring about. No fault reaches these. */
export function registerControls(
  server: FastifyInstance,
  { faults, webhooks, transact, transactAndNotify }: Context,
): void {
  function control<Sent>(
    name: string,
    schema: () => (input: unknown) => Sent | ArkErrors,
    run: (sent: Sent) => unknown,
  ): void {
    server.post(`/control/${name}`, async ({ body }) => (await run(parse(schema(), body))) ?? {});
  }

  // Schemas are built on use, which spares every start that is not a test.
  control(
    'faults',
    () => faultPlan,
    (plan) => faults.follow(plan),
  );

  control(
    'release-webhooks',
    () => type({ order: "'oldestFirst' | 'newestFirst'" }),
    ({ order }) => {
      delete faults.plan.webhooks?.hold;
      return webhooks.release(order);
    },
  );

  control(
    'prune-keys',
    () => type({}),
    () => transact((books) => pruneKeys(books, new Date())),
  );

  control(
    'account',
    () => type({ accountId: 'string', enabled: 'boolean' }),
    ({ accountId, enabled }) => transactAndNotify((books) => setAccountEnabled(books, accountId, enabled)),
  );

  control(
    'settle-refund',
    () => type({ stripeRefundId: 'string', status: "'succeeded' | 'failed'" }),
    ({ stripeRefundId, status }) => transactAndNotify((books) => settleRefund(books, stripeRefundId, status)),
  );

  control(
    'dashboard-refund',
    () =>
      type({
        paymentIntentId: 'string',
        amount: 'number.integer > 0',
        reverseTransfer: 'boolean',
        refundFee: 'boolean',
      }),
    (order) => transactAndNotify((books) => createRefund(books, { ...order, metadata: {}, status: 'succeeded' })),
  );

  control(
    'dashboard-reversal',
    () => type({ stripeTransferId: 'string', amount: 'number.integer > 0' }),
    ({ stripeTransferId, amount }) => transact((books) => createReversal(books, stripeTransferId, { amount })),
  );

  control(
    'dispute',
    () =>
      type({
        paymentIntentId: 'string',
        'amount?': 'number.integer > 0',
        'reason?': 'string',
        'isInquiry?': 'boolean',
      }),
    (claim) => transactAndNotify((books) => openDispute(books, claim)),
  );

  control(
    'decide-dispute',
    () => type({ stripeDisputeId: 'string', outcome: "'won' | 'lost' | 'escalated'" }),
    ({ stripeDisputeId, outcome }) => transactAndNotify((books) => decideDispute(books, stripeDisputeId, outcome)),
  );

  control(
    'destination-session',
    () => type({ sessionId: 'string', accountId: 'string', fee: 'number.integer >= 0' }),
    ({ sessionId, ...destination }) =>
      transact(async ({ store }) => {
        const session = store.updateTable('sessions').where('id', '=', sessionId).where('status', '=', 'open');
        return session
          .set({ ...destination, transferGroup: null })
          .returning('id')
          .executeTakeFirstOrThrow();
      }),
  );

  control(
    'platform',
    () =>
      type({
        '+': 'reject',
        'payoutInterval?': "'manual' | 'daily'",
        'minimumBalance?': 'number.integer >= 0',
        'allowsOverdraft?': 'boolean',
      }),
    (settings) => transact(({ store }) => store.updateTable('platform').set(settings).returningAll().execute()),
  );

  control(
    'pay-out',
    () => type({ accountId: 'string | null' }),
    ({ accountId }) => transact(async (books) => ({ amount: await payOutAll(books, accountId) })),
  );

  control(
    'top-up',
    () => type({ amount: 'number.integer > 0' }),
    ({ amount }) => transactAndNotify((books) => topUp(books, amount)),
  );

  control(
    'books',
    () => type({}),
    () => transact(readStatement),
  );
}
