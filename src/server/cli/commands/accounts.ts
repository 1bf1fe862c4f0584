import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { recoverAccount, removeLostSecondFactor } from '#server/features/operator/accounts.ts';
import { findAccounts } from '#server/features/operator/find-accounts.ts';
import { previewSuspension, reinstateAccount, suspendAccount } from '#server/features/operator/suspension.ts';

export const accountCommands: Command[] = [
  listCommand({
    usage: 'accounts find <text>',
    summary: 'find accounts by parts of the name, e-mail or phone, or by id',
    run: ({ app, args, listing }) => findAccounts(app, { text: args.text('text'), ...listing }),
  }),
  command({
    usage: 'accounts suspend <account>',
    summary: 'log an account out everywhere, refuse its logins and take it out of search',
    help: "The account is an e-mail or an id. A professional's paid visits ahead are cancelled and refunded in full, and the customers are told; reinstating brings none back. A customer's appointments stand.",
    options: { '--dry-run': 'only say how many visits and euros it would touch', ...REASON_OPTION },
    run: ({ app, operator, args }): Promise<object> =>
      args.has('dryRun')
        ? previewSuspension(app, args.text('account'))
        : suspendAccount(app, operator, args.text('account')),
  }),
  command({
    usage: 'accounts reinstate <account>',
    summary: 'end a suspension',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => reinstateAccount(app, operator, args.text('account')),
  }),
  command({
    usage: 'accounts recover <account>',
    summary: 'mail a reset link that asks for no phone number, once you have checked who is asking',
    help: 'For an account whose address is unconfirmed or wrong. With --email it is logged out everywhere and moves to that address first. A second factor stays.',
    options: { '--email <address>': 'the right address', ...REASON_OPTION },
    run: ({ app, operator, args }) =>
      recoverAccount(app, operator, { account: args.text('account'), email: args.optional('email') }),
  }),
  command({
    usage: 'accounts remove-second-factor <account>',
    summary: 'turn off two-step verification for somebody who lost both phone and recovery codes',
    help: 'Check who is asking first. The account is logged out everywhere and told by e-mail.',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => removeLostSecondFactor(app, operator, args.text('account')),
  }),
];
