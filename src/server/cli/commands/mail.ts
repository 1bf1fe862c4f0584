import { sql } from 'kysely';
import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { existing } from './look-up.ts';

/** A mail about an account can go elsewhere: to the operator, or to its new or former address. */
const RECIPIENT = sql<string>`coalesce(message ->> 'to', facts ->> 'to', users.email)`;

export const mailCommands: Command[] = [
  command({
    usage: 'mail list',
    summary: 'list the mail in the outbox, oldest first, with why it failed',
    options: LIMIT_OPTION,
    run: async ({ db, args }) =>
      (await db())
        .selectFrom('mails')
        .leftJoin('users', 'users.id', 'mails.userId')
        .select(['mails.id', 'mails.createdAt', 'kind', RECIPIENT.as('to'), 'attempts', 'failure'])
        .where('isHeldBack', '=', false)
        .orderBy('mails.createdAt')
        .limit(args.limit())
        .execute(),
  }),
  command({
    usage: 'mail retry <id>',
    summary: 'send a failed mail again now, or "all" of them',
    help: 'The server does so by itself for three days, unless the mailbox does not exist.',
    run: ({ args, change }) =>
      change(async (tx) => {
        const id = args.id();
        const failed = tx.db.selectFrom('mails').select('id').where('attempts', '>', 0).where('isHeldBack', '=', false);
        const mails = await (id === 'all' ? failed : failed.where('id', '=', id)).execute();
        if (id !== 'all') existing(mails[0], `failed mail ${id}`);
        for (const mail of mails) await tx.enqueue('mail', mail.id);
        return { id, queued: mails.length };
      }),
  }),
  command({
    usage: 'mail drop <id>',
    summary: 'give up on a mail, as for an address that does not exist',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async ({ db }) =>
        existing(
          await db.deleteFrom('mails').where('id', '=', args.id()).returning(['id', 'kind']).executeTakeFirst(),
          `mail ${args.id()}`,
        ),
      ),
  }),
];
