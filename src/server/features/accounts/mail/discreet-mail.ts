import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { issueToken } from '#server/features/accounts/tokens.ts';
import type { Letter } from '#server/features/messaging/letter-page.ts';
import { compose } from '#server/features/messaging/letter.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { translate } from '#server/i18n.ts';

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
  return { label: translate(msg('Non sono io'), locale), route: pages.notMe(token) };
}

/** Stands in for a private mail. Null once the mailbox's owner has disowned the account. */
export async function discreetMail({ db, settings }: App, user: Row<'users'>): Promise<MailMessage | null> {
  if (user.disownedEmail) return null;
  const { email: to, locale } = user;
  const body = translate(
    msg(
      "C'è una novità nel tuo account: accedi per vederla. Quando avrai confermato questo indirizzo, ti scriveremo qui tutti i dettagli.",
    ),
    locale,
  );
  return compose(settings, {
    to,
    locale,
    subject: translate(msg('Una novità su Premura'), locale),
    paragraphs: [body],
    action: {
      label: translate(msg('Accedi per vederla'), locale),
      route: user.role === 'professional' ? pages.login : pages.notifications,
    },
    aside: await disownLink(db, user, to),
  });
}
