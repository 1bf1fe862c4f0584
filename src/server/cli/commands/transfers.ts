import { REASON_OPTION } from '#server/cli/arguments.ts';
import { command, type Command } from '#server/cli/command.ts';
import { closeDebt, listDebts, listFailedTransfers, retryTransfer } from '#server/features/operator/transfers.ts';

export const transferCommands: Command[] = [
  command({
    usage: 'transfers list',
    summary: 'list the transfers to professionals that Stripe has refused',
    run: ({ app }) => listFailedTransfers(app),
  }),
  command({
    usage: 'transfers retry <id>',
    summary: 'send a refused transfer again now',
    help: "It is tried again anyway once a day, and when the professional's account is enabled again.",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => retryTransfer(app, operator, args.id()),
  }),
  command({
    usage: 'debts list',
    summary: 'list the professionals who owe their part of a refund',
    run: ({ app }) => listDebts(app),
  }),
  command({
    usage: 'debts close <account>',
    summary: 'record that a debt was paid some other way, or let it go',
    help: 'It moves no money. Nothing more is kept back from their transfers.',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => closeDebt(app, operator, args.text('account')),
  }),
];
