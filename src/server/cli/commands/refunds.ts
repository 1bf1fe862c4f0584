import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { closeRefund, retryRefund } from '#server/features/billing/failed-refunds.ts';

export const refundCommands: Command[] = [
  command({
    usage: 'refunds list',
    summary: 'list the refunds that have failed or are under way',
    run: async ({ db }) =>
      (await db())
        .selectFrom('refunds')
        .innerJoin('checkouts', 'checkouts.sessionId', 'refunds.sessionId')
        .select([
          'id',
          'createdAt',
          'refunds.status',
          'refunds.amount',
          'refunds.reservationId',
          'paymentIntentId',
          'failure',
        ])
        .where('refunds.status', '<>', 'Succeeded')
        .orderBy('createdAt')
        .execute(),
  }),
  command({
    usage: 'refunds retry <id>',
    summary: 'send a failed refund to Stripe again',
    help: 'A running server sends it within seconds. Nothing else repeats a refund that Stripe has failed.',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id, amount } = await retryRefund(tx, args.id());
        return { id, amount, status: 'Pending' };
      }),
  }),
  command({
    usage: 'refunds close <id>',
    summary: 'record that the customer had a failed refund some other way',
    help: "For a bank transfer, a refund from Stripe's dashboard or a lost dispute. It moves no money.",
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id, amount } = await closeRefund(tx, args.id());
        return { id, amount, status: 'Succeeded' };
      }),
  }),
];
