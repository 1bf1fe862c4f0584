import type { Role } from '#contract/endpoint.ts';
import { type Locale, translate, type Translated } from '#domain/locale.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { formatEuros, formatWhen } from '#domain/wording.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';

/** `ticket` carries the QR code and the calendar entry; `calendar` the entry alone. */
export type MailKind = 'plain' | 'calendar' | 'ticket';

interface Message {
  to: Role;
  /** Null: only in the app. */
  mail: MailKind | null;
  title: Translated;
  /** `{name}` is the other party, `{when}` the start, `{amount}` a refund. Never the service: this shows on lock screens. */
  body: Translated;
}

const message = (to: Role, mail: MailKind | null, title: Translated, body: Translated): Message => ({
  to,
  mail,
  title,
  body,
});

// prettier-ignore
export const MESSAGES: Record<NotificationEvent, Message> = {
  confirmationToUser: message('user', 'ticket', ['Prenotazione confermata', 'Booking confirmed'],
    ['{name} ti aspetta {when}.', '{name} will see you on {when}.']),
  confirmationToProfessional: message('professional', 'calendar', ['Nuova prenotazione', 'New booking'],
    ['{name} ha prenotato per {when}.', '{name} has booked for {when}.']),
  cancellationToUser: message('user', 'calendar', ['Appuntamento annullato', 'Appointment cancelled'],
    ["L'appuntamento di {when} con {name} è stato annullato.", 'Your appointment on {when} with {name} has been cancelled.']),
  cancellationToProfessional: message('professional', 'calendar', ['Appuntamento annullato', 'Appointment cancelled'],
    ["L'appuntamento di {when} con {name} è stato annullato. L'orario è di nuovo libero.", 'The appointment on {when} with {name} has been cancelled. The time is free again.']),
  moveRequest: message('professional', 'plain', ['Richiesta di spostamento', 'Request to move'],
    ["{name} chiede di spostare l'appuntamento di {when}. Proponi tre orari.", '{name} asks to move the appointment on {when}. Offer three times.']),
  moveWithdrawn: message('professional', null, ['Richiesta ritirata', 'Request withdrawn'],
    ["{name} mantiene l'appuntamento di {when}.", '{name} is keeping the appointment on {when}.']),
  moveOptions: message('user', 'plain', ['Scegli il nuovo orario', 'Pick your new time'],
    ['{name} ti propone tre orari al posto di {when}.', '{name} offers three times instead of {when}.']),
  moveDeclined: message('user', 'plain', ['Spostamento non possibile', 'The appointment cannot be moved'],
    ["{name} non può spostare l'appuntamento: resta {when}.", '{name} cannot move the appointment: it stays on {when}.']),
  moveProposal: message('user', 'plain', ['Il tuo appuntamento va spostato', 'Your appointment needs to move'],
    ['{name} ha un imprevisto per {when} e ti propone tre orari. Se nessuno va bene, ti rimborsiamo tutto.', '{name} cannot make {when} and offers three other times. If none suits you, you get a full refund.']),
  moveProposalWithdrawn: message('user', 'plain', ['Appuntamento confermato', 'Your appointment stands'],
    ['{name} ha ritirato la proposta di spostamento e ti aspetta {when}.', '{name} has withdrawn the proposal to move and will see you on {when}.']),
  moveAccepted: message('professional', 'calendar', ['Appuntamento spostato', 'Appointment moved'],
    ["{name} ha spostato l'appuntamento a {when}.", '{name} has moved the appointment to {when}.']),
  moveConfirmed: message('user', 'ticket', ['Appuntamento spostato', 'Appointment moved'],
    ['Ora {name} ti aspetta {when}.', '{name} will now see you on {when}.']),
  latePayment: message('user', 'plain', ['Ti restituiamo un pagamento', 'We are returning a payment'],
    ['Il tuo pagamento per {when} è arrivato quando la prenotazione non era più in attesa di pagamento.', 'Your payment for {when} arrived when the booking was no longer awaiting payment.']),
  refundSucceeded: message('user', 'plain', ['Rimborso eseguito', 'Refund made'],
    ['Abbiamo rimborsato {amount} sulla tua carta. La banca può impiegare fino a 10 giorni lavorativi per mostrarli.', 'We have refunded {amount} to your card. Your bank may take up to 10 working days to show it.']),
  visitValidated: message('user', null, ["Com'è andata?", 'How did it go?'],
    ['La visita con {name} è conclusa. Lascia una recensione.', 'Your visit with {name} is complete. Leave a review.']),
  confirmationRequest: message('user', 'plain', ['Confermi la visita?', 'Can you confirm your visit?'],
    ['{name} ti chiede di confermare che la visita di {when} si è svolta.', '{name} asks you to confirm that the visit on {when} took place.']),
  visitConfirmed: message('professional', null, ['Visita confermata', 'Visit confirmed'],
    ['{name} ha confermato la visita di {when}.', '{name} has confirmed the visit on {when}.']),
  noShow: message('user', 'plain', ['Appuntamento mancato', 'Missed appointment'],
    ["{name} ha segnalato la tua assenza all'appuntamento di {when}, che non viene rimborsato. Se non è così, puoi contestarlo.", '{name} reported that you missed the appointment on {when}, which is not refunded. If that is wrong, you can contest it.']),
  reviewReceived: message('professional', null, ['Nuova recensione', 'New review'],
    ['{name} ha recensito la visita di {when}.', '{name} has reviewed the visit on {when}.']),
  reviewReply: message('user', null, ['Risposta alla tua recensione', 'A reply to your review'],
    ['{name} ha risposto alla tua recensione.', '{name} has replied to your review.']),
  slotFreed: message('user', 'plain', ['Si è liberato un posto', 'A slot has opened up'],
    ['{name} ha un orario libero {when}. Prenota prima che lo prenda qualcun altro.', '{name} has a free slot on {when}. Book it before somebody else does.']),
};

const REFUND_ON_ITS_WAY: Translated = ['Ti rimborsiamo {amount}.', 'We are refunding {amount}.'];

export function wordsOf(
  event: NotificationEvent,
  facts: NotificationFacts,
  locale: Locale,
): { title: string; body: string } {
  const { title, body } = MESSAGES[event];
  const sentences = facts.amount && event !== 'refundSucceeded' ? [body, REFUND_ON_ITS_WAY] : [body];
  const values = {
    name: facts.name,
    when: formatWhen(Date.parse(facts.from), locale),
    amount: formatEuros(facts.amount ?? 0, locale),
  };
  const template = sentences.map((sentence) => translate(sentence, locale)).join(' ');
  return {
    title: translate(title, locale),
    body: template.replaceAll(/\{(name|when|amount)}/g, (_, key: keyof typeof values) => values[key]),
  };
}
