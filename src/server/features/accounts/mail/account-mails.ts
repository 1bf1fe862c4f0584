import type { PagePath } from '#domain/links.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { addressToConfirm, issueConfirmation, issueResetLink } from '#server/features/accounts/mailed-secrets.ts';
import type { Letter } from '#server/features/messaging/letter-page.ts';
import { compose } from '#server/features/messaging/letter.ts';
import { post } from '#server/features/messaging/outbox.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { translate } from '#server/i18n.ts';
import type { Tx } from '#server/transaction.ts';
import { ACCOUNT_WORDS, type AccountWords } from './account-words.ts';
import { disownLink, mayGetPrivateMail } from './discreet-mail.ts';

type User = Row<'users'>;

export const greeting = ({ firstName, locale }: Pick<User, 'firstName' | 'locale'>): string =>
  translate(msg('Ciao {firstName},', { firstName }), locale);

function letterOf({ locale }: User, to: string, { subject, body, label }: AccountWords, route: PagePath): Letter {
  const action = { label: translate(label, locale), route };
  return { to, locale, subject: translate(subject, locale), paragraphs: [translate(body, locale)], action };
}

/** An address that is not confirmed gets no name, and a way to say that it is somebody else's. */
async function address({ db, settings }: App, user: User, letter: Letter): Promise<MailMessage | null> {
  const isCurrent = letter.to === user.email;
  if (isCurrent && user.disownedEmail) return null;
  return compose(settings, {
    ...letter,
    paragraphs: [...(isCurrent && mayGetPrivateMail(user) ? [greeting(user)] : []), ...letter.paragraphs],
    aside: isCurrent && user.emailConfirmedAt ? undefined : await disownLink(db, user, letter.to),
  });
}

interface AccountFacts {
  /** Where it goes, if that may differ from the account's address. */
  to?: string;
  /** The operator has checked who asks for this reset. */
  isVouched?: boolean;
}

/** Runs when the mail leaves, once for each attempt. Null: it is no longer true, and is dropped. */
type AccountMail = (app: App, user: User, facts: AccountFacts) => Promise<MailMessage | null> | MailMessage | null;

const notice =
  (words: AccountWords, route: PagePath): AccountMail =>
  (app, user) =>
    address(app, user, letterOf(user, user.email, words, route));

async function confirmation(app: App, user: User, to: string, words: AccountWords): Promise<MailMessage | null> {
  if (to !== addressToConfirm(user)) return null;
  const { token, code } = await issueConfirmation(app.db, user.id, to);
  const details: Letter['details'] = [[translate(msg('Codice'), user.locale), code]];
  return address(app, user, { ...letterOf(user, to, words, pages.confirmEmail(token)), details });
}

const WRITERS = {
  welcome: (app, user) =>
    user.emailConfirmedAt
      ? notice(ACCOUNT_WORDS.welcomeConfirmed, pages.home)(app, user, {})
      : confirmation(app, user, user.email, ACCOUNT_WORDS.welcome),
  confirmEmail: (app, user, { to = user.email }) =>
    confirmation(app, user, to, to === user.email ? ACCOUNT_WORDS.confirmEmail : ACCOUNT_WORDS.confirmNewEmail),
  emailChanged: ({ settings }, user, { to }) =>
    to && to !== user.email ? compose(settings, letterOf(user, to, ACCOUNT_WORDS.emailChanged, pages.contactUs)) : null,
  async passwordReset(app, user, { isVouched = false }) {
    const token = await issueResetLink(app.db, user.id, isVouched);
    return notice(ACCOUNT_WORDS.passwordReset, pages.passwordReset(token))(app, user, {});
  },
  // Whoever did not do these may have no login any more, and `/assistance` is for those who have.
  passwordChanged: notice(ACCOUNT_WORDS.passwordChanged, pages.contactUs),
  secondFactorOn: notice(ACCOUNT_WORDS.secondFactorOn, pages.contactUs),
  secondFactorOff: notice(ACCOUNT_WORDS.secondFactorOff, pages.contactUs),
  secondFactorGuessed: (app, user) =>
    user.role === 'admin'
      ? notice(ACCOUNT_WORDS.adminCodeGuessed, pages.contactUs)(app, user, {})
      : notice(ACCOUNT_WORDS.secondFactorGuessed, pages.changePassword)(app, user, {}),
  async paymentsStopped(app, user) {
    const practice = app.db.selectFrom('professionals').select('paymentsEnabled').where('userId', '=', user.id);
    if ((await practice.executeTakeFirstOrThrow()).paymentsEnabled) return null;
    return notice(ACCOUNT_WORDS.paymentsStopped, pages.payments)(app, user, {});
  },
} satisfies Record<string, AccountMail>;

export type AccountMailKind = keyof typeof WRITERS;

export const ACCOUNT_MAILS: Record<AccountMailKind, AccountMail> = WRITERS;

/** Written only when it leaves, so that no link waits in the database and nothing erased meanwhile goes out. */
export function queueAccountMail(tx: Tx, kind: AccountMailKind, userId: string, facts: object = {}): Promise<void> {
  return post(tx, { kind, userId, facts: JSON.stringify(facts) });
}
