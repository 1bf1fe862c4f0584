import type { RegisterCheck } from '#contract/models/register.ts';
import { msg } from '#domain/message.ts';
import type { RegisterEvent } from '#domain/notifications.ts';
import * as pages from '#domain/pages.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { greeting } from '#server/features/accounts/mail/account-mails.ts';
import { compose } from '#server/features/messaging/letter.ts';
import type { Detail } from '#server/features/messaging/letter-page.ts';
import { wordsOf } from '#server/features/messaging/messages.ts';
import { PAGE_KEY, professionalPath } from '#server/features/practice/addresses/professional-address.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { translate } from '#server/i18n.ts';
import { ownCheck } from './checks.ts';

const isTheirTurn = ({ status, listedUntil }: RegisterCheck): boolean => listedUntil !== null && status !== 'pending';

/** A mail may wait for days, for the mail server or for its address to be confirmed. */
const IS_STILL_TRUE: Record<RegisterEvent, (check: RegisterCheck) => boolean> = {
  registerNeeded: isTheirTurn,
  registerReminder: isTheirTurn,
  registerHidden: ({ hidesProfile }) => hidesProfile,
  registerApproved: ({ status }) => status === 'approved',
  registerRefused: ({ status }) => status === 'refused',
  registerWithdrawn: ({ status }) => status === 'withdrawn',
};

const HIDDEN = msg(
  'Finché la tua iscrizione non è verificata non compari nelle ricerche e non ricevi nuove prenotazioni online. Gli appuntamenti già presi restano.',
);

/** Null: it is no longer true. */
export async function registerMail(
  { db, settings }: App,
  recipient: Row<'users'>,
  event: RegisterEvent,
  from: string,
): Promise<MailMessage | null> {
  const professional = await db
    .selectFrom('professionals as p')
    .selectAll()
    .select(PAGE_KEY.as('pageKey'))
    .where('userId', '=', recipient.id)
    .executeTakeFirstOrThrow();
  const check = await ownCheck(db, professional);
  if (!check || !IS_STILL_TRUE[event](check)) return null;

  const { email: to, locale } = recipient;
  const { title, body } = wordsOf(event, { name: '', from }, locale);
  const saysHidden = check.hidesProfile && event !== 'registerHidden';
  const details: Detail[] = check.reason ? [[translate(msg('Motivo'), locale), check.reason]] : [];
  const page = new URL(settings.publicUrl + professionalPath({ ...recipient, ...professional }));
  if (event === 'registerApproved') details.push([translate(msg('La tua pagina pubblica'), locale), page]);
  return compose(settings, {
    to,
    locale,
    subject: title,
    paragraphs: [greeting(recipient), body, ...(saysHidden ? [translate(HIDDEN, locale)] : [])],
    details,
    action: { label: translate(msg('Apri la tua iscrizione'), locale), route: pages.registration },
  });
}
