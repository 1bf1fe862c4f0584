import { translate } from '#domain/locale.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { issueToken } from '#server/features/accounts/tokens.ts';
import type { Letter } from '#server/features/messaging/letter-page.ts';
import { compose } from '#server/features/messaging/letter.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';

const DISOWN_LINK_LIFE = 90 * DAY;

/** Until an address is confirmed, it may be a stranger's. */
export function mayGetPrivateMail(user: Pick<Row<'users'>, 'emailConfirmedAt' | 'predatesConfirmation'>): boolean {
  return user.emailConfirmedAt !== null || user.predatesConfirmation;
}

/** Makes a "this is not me" link, which only its mail ever holds. */
export async function disownLink(db: Db, { id, locale }: Row<'users'>, email: string): Promise<Letter['aside']> {
  const { token, row } = issueToken(id, DISOWN_LINK_LIFE);
  await db
    .insertInto('disownLinks')
    .values({ ...row, email })
    .execute();
  return { label: translate(['Non sono io', 'This is not me'], locale), route: `/not-me/${token}` };
}

/** Stands in for a private mail. Null once the mailbox's owner has disowned the account. */
export async function discreetMail({ db, settings }: App, user: Row<'users'>): Promise<MailMessage | null> {
  if (user.disownedEmail) return null;
  const { email: to, locale } = user;
  const body = translate(
    [
      "C'è una novità nel tuo account: accedi per vederla. Quando avrai confermato questo indirizzo, ti scriveremo qui tutti i dettagli.",
      'There is news in your account: log in to see it. Once you have confirmed this address, we will send the details here.',
    ],
    locale,
  );
  return compose(settings, {
    to,
    locale,
    subject: translate(['Una novità su Premura', 'News on Premura'], locale),
    paragraphs: [body],
    action: {
      label: translate(['Accedi per vederla', 'Log in to see it'], locale),
      route: user.role === 'professional' ? '/login' : '/notifications',
    },
    aside: await disownLink(db, user, to),
  });
}
