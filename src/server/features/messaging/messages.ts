import { type Locale, translate, type Translated } from '#domain/locale.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { formatEuros, formatWhen } from '#domain/wording.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';

interface Message {
  title: Translated;
  /** `{name}` is the other party, `{when}` the start, `{amount}` a refund. Never the service: this shows on lock screens. */
  body: Translated;
}

const message = (title: Translated, body: Translated): Message => ({ title, body });

// prettier-ignore
export const MESSAGES: Record<NotificationEvent, Message> = {
  confirmationToUser: message(['Prenotazione confermata', 'Booking confirmed'],
    ['{name} ti aspetta {when}.', '{name} will see you on {when}.']),
  confirmationToProfessional: message(['Nuova prenotazione', 'New booking'],
    ['{name} ha prenotato per {when}.', '{name} has booked for {when}.']),
  cancellationToUser: message(['Appuntamento annullato', 'Appointment cancelled'],
    ["L'appuntamento di {when} con {name} è stato annullato.", 'Your appointment on {when} with {name} has been cancelled.']),
  cancellationToProfessional: message(['Appuntamento annullato', 'Appointment cancelled'],
    ["L'appuntamento di {when} con {name} è stato annullato. L'orario è di nuovo libero.", 'The appointment on {when} with {name} has been cancelled. The time is free again.']),
  moveRequest: message(['Richiesta di spostamento', 'Request to move'],
    ["{name} chiede di spostare l'appuntamento di {when}. Proponi tre orari.", '{name} asks to move the appointment on {when}. Offer three times.']),
  moveWithdrawn: message(['Richiesta ritirata', 'Request withdrawn'],
    ["{name} mantiene l'appuntamento di {when}.", '{name} is keeping the appointment on {when}.']),
  moveOptions: message(['Scegli il nuovo orario', 'Pick your new time'],
    ['{name} ti propone tre orari al posto di {when}.', '{name} offers three times instead of {when}.']),
  moveDeclined: message(['Spostamento non possibile', 'The appointment cannot be moved'],
    ["{name} non può spostare l'appuntamento: resta {when}.", '{name} cannot move the appointment: it stays on {when}.']),
  moveProposal: message(['Il tuo appuntamento va spostato', 'Your appointment needs to move'],
    ['{name} ha un imprevisto per {when} e ti propone tre orari. Se nessuno va bene, ti rimborsiamo tutto.', '{name} cannot make {when} and offers three other times. If none suits you, you get a full refund.']),
  moveProposalWithdrawn: message(['Appuntamento confermato', 'Your appointment stands'],
    ['{name} ha ritirato la proposta di spostamento e ti aspetta {when}.', '{name} has withdrawn the proposal to move and will see you on {when}.']),
  moveAccepted: message(['Appuntamento spostato', 'Appointment moved'],
    ["{name} ha spostato l'appuntamento a {when}.", '{name} has moved the appointment to {when}.']),
  moveConfirmed: message(['Appuntamento spostato', 'Appointment moved'],
    ['Ora {name} ti aspetta {when}.', '{name} will now see you on {when}.']),
  moveOptionsTaken: message(['Servono altri orari', 'Other times are needed'],
    ['I tre orari che hai proposto a {name} al posto di {when} non sono più liberi. Proponine altri.', 'The three times that you offered {name} instead of {when} are no longer free. Offer others.']),
  moveLapsingToUser: message(['Lo spostamento è ancora in sospeso', 'Your move is still unsettled'],
    ["Finché non accetti un nuovo orario, l'appuntamento con {name} resta {when}. A quell'ora la richiesta scade.", 'Until you accept a new time, your appointment with {name} stays on {when}. The request lapses then.']),
  moveLapsingToProfessional: message(['Uno spostamento sta per scadere', 'A move is about to lapse'],
    ["La richiesta di {name} è ancora aperta. Senza un nuovo orario l'appuntamento resta {when}.", 'The request from {name} is still open. With no new time the appointment stays on {when}.']),
  moveLapsedToUser: message(['Richiesta di spostamento scaduta', 'Your request to move has lapsed'],
    ["Non è stato fissato un nuovo orario: l'appuntamento con {name} è rimasto {when}.", 'No new time was agreed: your appointment with {name} stayed on {when}.']),
  moveLapsedToProfessional: message(['Richiesta di spostamento scaduta', 'A request to move has lapsed'],
    ["Non è stato fissato un nuovo orario: l'appuntamento con {name} è rimasto {when}.", 'No new time was agreed: the appointment with {name} stayed on {when}.']),
  proposalLapsingToUser: message(['Scegli un orario prima che scada', 'Pick a time before it lapses'],
    ["{name} non può riceverti {when}. Se entro allora non scegli un altro orario, annulliamo l'appuntamento e ti rimborsiamo tutto.", '{name} cannot see you on {when}. If you have not picked another time by then, we cancel the appointment and refund everything.']),
  proposalLapsingToProfessional: message(['La tua proposta sta per scadere', 'Your proposal is about to lapse'],
    ["{name} non ha ancora scelto un orario. Senza risposta, l'appuntamento di {when} viene annullato e rimborsato.", '{name} has not picked a time yet. With no answer, the appointment on {when} is cancelled and refunded.']),
  proposalLapsed: message(['Proposta scaduta', 'Your proposal has lapsed'],
    ["{name} non ha scelto un nuovo orario: l'appuntamento di {when} è annullato e il cliente riceve il rimborso completo.", '{name} did not pick a new time: the appointment on {when} is cancelled and the customer gets a full refund.']),
  shopMoved: message(['Appuntamenti al vecchio indirizzo', 'Appointments at your old address'],
    ['Hai ancora appuntamenti al vecchio indirizzo, a partire da {when}. Dicci dove si svolgono e avvisiamo noi chi ha prenotato online.', 'You still have appointments at your old address, starting on {when}. Say where they take place and we tell those who booked online.']),
  addressChanged: message(['Nuovo indirizzo', 'New address'],
    ["{name} ti aspetta {when} a un nuovo indirizzo.", '{name} will see you on {when} at a new address.']),
  reminder: message(['Promemoria del tuo appuntamento', 'A reminder of your appointment'],
    ['{name} ti aspetta {when}.', '{name} will see you on {when}.']),
  latePayment: message(['Ti restituiamo un pagamento', 'We are returning a payment'],
    ['Il tuo pagamento per {when} è arrivato quando la prenotazione non era più in attesa di pagamento.', 'Your payment for {when} arrived when the booking was no longer awaiting payment.']),
  refundSucceeded: message(['Rimborso eseguito', 'Refund made'],
    ['Abbiamo rimborsato {amount} sulla tua carta. La banca può impiegare fino a 10 giorni lavorativi per mostrarli.', 'We have refunded {amount} to your card. Your bank may take up to 10 working days to show it.']),
  refundFailed: message(['Il rimborso non è arrivato', 'Your refund did not go through'],
    ['Il rimborso di {amount} non ha raggiunto la tua carta. La somma resta tua: la nostra assistenza è stata avvisata e se ne occupa.', 'The refund of {amount} did not reach your card. The money is still yours: our support has been told and is seeing to it.']),
  visitValidated: message(["Com'è andata?", 'How did it go?'],
    ['La visita con {name} è conclusa. Lascia una recensione.', 'Your visit with {name} is complete. Leave a review.']),
  confirmationRequest: message(['Confermi la visita?', 'Can you confirm your visit?'],
    ['{name} ti chiede di confermare che la visita di {when} si è svolta.', '{name} asks you to confirm that the visit on {when} took place.']),
  visitConfirmed: message(['Visita confermata', 'Visit confirmed'],
    ['{name} ha confermato la visita di {when}.', '{name} has confirmed the visit on {when}.']),
  noShow: message(['Appuntamento mancato', 'Missed appointment'],
    ["{name} ha segnalato la tua assenza all'appuntamento di {when}, che non viene rimborsato. Se non è così, puoi contestarlo.", '{name} reported that you missed the appointment on {when}, which is not refunded. If that is wrong, you can contest it.']),
  noShowWithdrawn: message(['Assenza ritirata', 'No-show withdrawn'],
    ["{name} ha ritirato la segnalazione di assenza per l'appuntamento di {when}.", '{name} has withdrawn the report that you missed the appointment on {when}.']),
  noShowContested: message(['Il cliente contesta l\'assenza', 'The customer contests the no-show'],
    ["{name} contesta l'assenza di {when}. La nostra assistenza esamina il caso; se è stato un errore puoi ritirarla.", '{name} contests the no-show on {when}. Our support is looking into it; if it was a mistake you can withdraw it.']),
  customerLeft: message(['Un cliente ha lasciato Premura', 'A client has left Premura'],
    ['{name} ha eliminato il suo account. La tua scheda e gli appuntamenti che hai inserito restano, a partire da {when}.', '{name} has deleted their account. Your record and the appointments that you wrote in remain, starting on {when}.']),
  reviewReceived: message(['Nuova recensione', 'New review'],
    ['{name} ha recensito la visita di {when}.', '{name} has reviewed the visit on {when}.']),
  reviewReply: message(['Risposta alla tua recensione', 'A reply to your review'],
    ['{name} ha risposto alla tua recensione.', '{name} has replied to your review.']),
  slotFreed: message(['Si è liberato un posto', 'A slot has opened up'],
    ['{name} ha un orario libero {when}. Prenota prima che lo prenda qualcun altro.', '{name} has a free slot on {when}. Book it before somebody else does.']),
};

const REFUNDING = new Set<NotificationEvent>(['cancellationToUser', 'latePayment']);
const REFUND_ON_ITS_WAY: Translated = ['Ti rimborsiamo {amount}.', 'We are refunding {amount}.'];

export function wordsOf(
  event: NotificationEvent,
  facts: NotificationFacts,
  locale: Locale,
): { title: string; body: string } {
  const { title, body } = MESSAGES[event];
  const sentences = facts.amount && REFUNDING.has(event) ? [body, REFUND_ON_ITS_WAY] : [body];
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
