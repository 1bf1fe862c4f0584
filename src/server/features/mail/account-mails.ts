import type { App } from '#server/app.ts';
import type { Role } from '#contract/endpoint.ts';
import { translate, type Translated } from '#domain/locale.ts';
import type { Row } from '#server/db/tables.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import type { Settings } from '#server/settings.ts';
import { compose } from './letter.ts';

export type Recipient = Pick<Row<'users'>, 'email' | 'firstName' | 'locale'>;

export const greeting = ({ firstName, locale }: Recipient): string =>
  `${translate(['Ciao', 'Hello'], locale)} ${firstName},`;

function accountMail(
  settings: Settings,
  recipient: Recipient,
  [subject, body, label]: [Translated, Translated, Translated],
  route: string,
): MailMessage {
  const { email: to, locale } = recipient;
  return compose(settings, {
    to,
    locale,
    subject: translate(subject, locale),
    paragraphs: [greeting(recipient), translate(body, locale)],
    action: { label: translate(label, locale), route },
  });
}

export function welcomeMail(settings: Settings, recipient: Recipient, role: Role): MailMessage {
  const subject: Translated = ['Ti diamo il benvenuto su Premura', 'Welcome to Premura'];
  if (role === 'user') {
    const body: Translated = [
      'Il tuo account è pronto. Trova un professionista vicino a te e prenota a casa o in studio.',
      'Your account is ready. Find a professional near you and book at home or at their shop.',
    ];
    return accountMail(settings, recipient, [subject, body, ['Cerca un professionista', 'Find a professional']], '/');
  }
  const body: Translated = [
    'Il tuo account è pronto. Completa il profilo, imposta gli orari, aggiungi un servizio e attiva i pagamenti: da quel momento i clienti possono trovarti.',
    'Your account is ready. Complete your profile, set your hours, add a service and enable payments: from then on customers can find you.',
  ];
  return accountMail(settings, recipient, [subject, body, ['Comincia', 'Get started']], '/professional/home');
}

export function passwordResetMail(settings: Settings, recipient: Recipient, token: string): MailMessage {
  const subject: Translated = ['Reimposta la tua password', 'Reset your password'];
  const body: Translated = [
    "Usa questo link per scegliere una nuova password. Vale un'ora e una sola volta. Se non l'hai chiesto tu, ignora questa email.",
    'Use this link to choose a new password. It works once, for an hour. If you did not ask for it, ignore this e-mail.',
  ];
  return accountMail(
    settings,
    recipient,
    [subject, body, ['Scegli la password', 'Choose a password']],
    `/password-reset/${token}`,
  );
}

export function passwordChangedMail(settings: Settings, recipient: Recipient): MailMessage {
  const subject: Translated = ['La tua password è stata cambiata', 'Your password has been changed'];
  const body: Translated = [
    "La password del tuo account è appena stata cambiata. Se non l'hai fatto tu, scrivici subito.",
    'The password of your account has just been changed. If it was not you, write to us at once.',
  ];
  return accountMail(settings, recipient, [subject, body, ["Contatta l'assistenza", 'Contact support']], '/assistance');
}

function paymentsStoppedMail(settings: Settings, recipient: Recipient): MailMessage {
  const subject: Translated = ['Stripe ha sospeso i tuoi pagamenti', 'Stripe has paused your payments'];
  const body: Translated = [
    'Di solito succede quando manca un dato o un documento. Finché non li riattivi non compari nelle ricerche e non ricevi nuove prenotazioni; quelle che hai già restano valide.',
    'This usually means that a detail or a document is missing. Until you enable them again you do not appear in searches and get no new bookings; those you already have still stand.',
  ];
  return accountMail(
    settings,
    recipient,
    [subject, body, ['Riattiva i pagamenti', 'Enable payments again']],
    '/professional/payments',
  );
}

/** Runs when the mail leaves, once for each attempt. Null: it is no longer true, and is dropped. */
type AccountMail = (app: App, user: Row<'users'>, facts: object) => Promise<MailMessage | null> | MailMessage | null;

export type AccountMailKind = 'paymentsStopped';

export const ACCOUNT_MAILS: Record<AccountMailKind, AccountMail> = {
  paymentsStopped: ({ settings }, user) => paymentsStoppedMail(settings, user),
};
