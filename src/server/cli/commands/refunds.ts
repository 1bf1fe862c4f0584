import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { closeFailedRefund, listOpenRefunds, retryFailedRefund } from '#server/features/operator/refunds.ts';

export const refundCommands: Command[] = [
  command({
    usage: 'refunds list',
    summary: 'list the refunds that have failed or are under way',
    run: ({ app }) => listOpenRefunds(app),
  }),
  command({
    usage: 'refunds retry <id>',
    summary: 'send a failed refund to Stripe again',
    help: 'A running server sends it within seconds. Nothing else repeats a refund that Stripe has failed.',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => retryFailedRefund(app, operator, args.id()),
  }),
  command({
    usage: 'refunds close <id>',
    summary: 'record that the customer had a failed refund some other way',
    help: "For a bank transfer. It moves no money. A refund from Stripe's dashboard and a lost dispute close it by themselves.",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => closeFailedRefund(app, operator, args.id()),
  }),
];
