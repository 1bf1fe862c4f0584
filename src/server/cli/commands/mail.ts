import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { dropMail, listOutbox, retryMail } from '#server/features/operator/mail.ts';

export const mailCommands: Command[] = [
  listCommand({
    usage: 'mail list',
    summary: 'list the mail in the outbox, oldest first, with why it failed',
    run: ({ app, listing }) => listOutbox(app, listing),
  }),
  command({
    usage: 'mail retry <id>',
    summary: 'send a failed mail again now, or "all" of them',
    help: 'The server does so by itself for three days, unless the mailbox does not exist.',
    run: ({ app, operator, args }) => retryMail(app, operator, args.id()),
  }),
  command({
    usage: 'mail drop <id>',
    summary: 'give up on a mail, as for an address that does not exist',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => dropMail(app, operator, args.id()),
  }),
];
