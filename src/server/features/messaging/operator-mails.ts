import { DEFAULT_LOCALE } from '#domain/locale.ts';
import { formatEuros } from '#domain/wording.ts';
import type { Row } from '#server/db/tables.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import type { Settings } from '#server/settings.ts';
import type { Letter } from './letter-page.ts';
import { compose } from './letter.ts';

export function toOperator(settings: Settings, letter: Omit<Letter, 'to' | 'locale'>, replyTo?: string): MailMessage {
  return { ...compose(settings, { ...letter, to: settings.mail.operatorEmail, locale: DEFAULT_LOCALE }), replyTo };
}

const SUBJECTS = {
  contact: 'Nuovo messaggio',
  support: 'Richiesta di assistenza',
  noShowContest: 'Assenza contestata',
};

export function contactRequestMail(
  settings: Settings,
  { type, email, text, reservationId }: Omit<Row<'contactRequests'>, 'isWaiting'>,
): MailMessage {
  const details: Letter['details'] = [['Da', email]];
  if (reservationId) details.push(['Prenotazione', reservationId]);
  return toOperator(settings, { subject: SUBJECTS[type], paragraphs: [text], details }, email);
}

export function leadMail(settings: Settings, { name, surname, email, phoneNumber }: Row<'leads'>): MailMessage {
  const details: Letter['details'] = [
    ['Nome', `${name} ${surname}`],
    ['Email', email],
    ['Telefono', phoneNumber],
  ];
  return toOperator(
    settings,
    { subject: 'Un professionista chiede di essere contattato', paragraphs: [], details },
    email,
  );
}

export function refundFailedMail(
  settings: Settings,
  { id, reservationId, amount }: Row<'refunds'>,
  failure: string,
): MailMessage {
  return toOperator(settings, {
    subject: 'Rimborso non riuscito',
    paragraphs: [
      `Il cliente non ha ricevuto il rimborso. Risolvi la causa, poi riprova dal backoffice o con: premura refunds retry ${id}`,
    ],
    details: [
      ['Prenotazione', reservationId],
      ['Importo', formatEuros(amount, DEFAULT_LOCALE)],
      ['Causa', failure],
    ],
  });
}

export function transferRefusedMail(
  settings: Settings,
  { reservationId, amount }: { reservationId: string; amount: number },
  failure: string,
): MailMessage {
  return toOperator(settings, {
    subject: 'Trasferimento rifiutato',
    paragraphs: [
      'Il professionista non ha ricevuto la sua quota. Riproviamo ogni giorno; lo trovi nel backoffice e con: premura transfers list',
    ],
    details: [
      ['Prenotazione', reservationId],
      ['Importo', formatEuros(amount, DEFAULT_LOCALE)],
      ['Causa', failure],
    ],
  });
}
