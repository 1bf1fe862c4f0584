import { sql } from 'kysely';
import { readEmail } from '#domain/readers.ts';
import { LIMIT_OPTION, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { containing } from '#server/db/paged.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { replaceEmail } from '#server/features/accounts/email-address.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { removeSecondFactor } from '#server/features/accounts/second-factor.ts';
import { revokeOtherSessions } from '#server/features/accounts/sessions.ts';
import { setSuspended } from '#server/features/operator/suspension.ts';
import { accountNamed, nameOfUser } from './look-up.ts';

/** Lower case, with no Italian accent. */
const plain = (text: unknown): ReturnType<typeof sql> =>
  sql`translate(lower(${text}), 'àèéìòùÀÈÉÌÒÙ’', 'aeeiouaeeiou''')`;

export const accountCommands: Command[] = [
  command({
    usage: 'accounts find <text>',
    summary: 'find accounts by parts of the name, e-mail or phone, or by id',
    options: LIMIT_OPTION,
    async run({ db, args }) {
      const status = sql<string>`case when deleted_at is not null then 'deleted' when suspended_at is not null then 'suspended' else 'active' end`;
      const searched = plain(sql`concat_ws(' ', first_name, last_name, email, disowned_email, phone_number)`);
      const text = args.text('text').toLowerCase();
      const hasEveryWord = text.split(' ').map((word) => sql`${searched} like ${plain(containing(word))}`);
      return (await db())
        .selectFrom('users')
        .leftJoin('professionals', 'professionals.userId', 'users.id')
        .select([
          'users.id',
          'role',
          status.as('status'),
          nameOfUser('users').as('name'),
          'email',
          'phoneNumber',
          'createdAt',
        ])
        .where(sql<boolean>`${text} in (users.id, professionals.id) or (${sql.join(hasEveryWord, sql` and `)})`)
        .orderBy('lastName')
        .orderBy('users.id')
        .limit(args.limit())
        .execute();
    },
  }),
  command({
    usage: 'accounts suspend <account>',
    summary: 'log an account out everywhere, refuse its logins and take it out of search',
    help: 'The account is an e-mail or an id. Its appointments stand: "premura reservations cancel" ends those that should not.',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id, professionalId } = await accountNamed(tx.db, args.text('account'));
        await setSuspended(tx, id, true);
        const ahead = await tx.db
          .selectFrom('reservations')
          .select('id')
          .where(professionalId ? 'professionalId' : 'buyerId', '=', professionalId ?? id)
          .where('state', '=', 'confirmed')
          .where('paidAt', 'is not', null)
          .where('startsAt', '>', new Date(tx.now))
          .execute();
        return { id, status: 'suspended', paidAppointmentsAhead: ahead.length };
      }),
  }),
  command({
    usage: 'accounts reinstate <account>',
    summary: 'end a suspension',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id } = await accountNamed(tx.db, args.text('account'));
        await setSuspended(tx, id, false);
        return { id, status: 'active' };
      }),
  }),
  command({
    usage: 'accounts recover <account>',
    summary: 'mail a reset link that asks for no phone number, once you have checked who is asking',
    help: 'For an account whose address is unconfirmed or wrong. With --email it is logged out everywhere and moves to that address first. A second factor stays.',
    options: { '--email <address>': 'the right address', ...REASON_OPTION },
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id } = await accountNamed(tx.db, args.text('account'));
        const { role, deletedAt, disownedEmail } = await readUser(tx.db, id);
        if (deletedAt || role === 'admin') throw new Error('This account was deleted, or has no login here.');
        const hasNewEmail = args.has('email');
        if (hasNewEmail) await replaceEmail(tx, id, args.read('email', readEmail));
        else if (disownedEmail) throw new Error("Its address is somebody else's. Give the right one with --email.");
        await queueAccountMail(tx, 'passwordReset', id, { isVouched: true });
        return { id, status: 'reset link sent', hasNewEmail };
      }),
  }),
  command({
    usage: 'accounts remove-second-factor <account>',
    summary: 'turn off two-step verification for somebody who lost both phone and recovery codes',
    help: 'Check who is asking first. The account is logged out everywhere and told by e-mail.',
    options: REASON_OPTION,
    run: ({ args, change }) =>
      change(async (tx) => {
        const { id } = await accountNamed(tx.db, args.text('account'));
        await removeSecondFactor(tx, id);
        await revokeOtherSessions(tx.db, id, '');
        return { id, status: 'second factor removed' };
      }),
  }),
];
