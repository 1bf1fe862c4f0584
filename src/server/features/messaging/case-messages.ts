import { msg } from '#domain/message.ts';

const NEW_WORDS = { title: msg('Nuovo messaggio nella segnalazione'), body: msg('Apri la segnalazione per leggerlo.') };
const CLOSED = { title: msg('Segnalazione chiusa'), body: msg('{verdict}') };

/** `{deadline}` is the reader's. Nothing here names who reported a profile, or holds what anybody wrote. */
export const CASE_MESSAGES = {
  visitCheckIn: {
    title: msg("Com'è andata la visita?"),
    body: msg(
      'La visita di {when} con {name} non è stata convalidata. Se si è svolta confermala; se il professionista non si è presentato, segnalalo entro {deadline}.',
    ),
  },
  absenceReported: {
    title: msg('Un cliente segnala la tua assenza'),
    body: msg(
      "{name} dice di non averti trovato all'appuntamento di {when}. Rispondi entro {deadline}: senza risposta gli rimborsiamo tutto.",
    ),
  },
  disputeToUser: {
    title: msg('Pagamento contestato alla banca'),
    body: msg(
      "La tua banca contesta il pagamento dell'appuntamento di {when} con {name}. Sarà la banca a decidere: fino ad allora gli eventuali rimborsi restano in attesa.",
    ),
  },
  disputeToProfessional: {
    title: msg('Un pagamento è stato contestato'),
    body: msg(
      "La banca di {name} contesta il pagamento dell'appuntamento di {when}. Raccontaci com'è andata entro {deadline}: alla banca rispondiamo noi.",
    ),
  },
  reviewReported: {
    title: msg('La tua recensione è stata segnalata'),
    body: msg('{name} ci chiede di nascondere la tua recensione. Puoi dire la tua entro {deadline}.'),
  },
  profileReported: {
    title: msg('Il tuo profilo è stato segnalato'),
    body: msg('Abbiamo ricevuto una segnalazione sul tuo profilo. Puoi leggerla e rispondere entro {deadline}.'),
  },
  caseReminder: {
    title: msg('Ultimo giorno per rispondere'),
    body: msg(
      "La segnalazione di {name} per l'appuntamento di {when} aspetta la tua risposta. Se non arriva entro {deadline}, rimborsiamo tutto al cliente.",
    ),
  },
  caseEscalated: {
    title: msg('La tua segnalazione passa a noi'),
    body: msg(
      "{name} ha dato la sua versione dell'appuntamento di {when}. La nostra assistenza esamina il caso e decide entro {deadline}.",
    ),
  },
  caseWordsToUser: NEW_WORDS,
  caseWordsToProfessional: NEW_WORDS,
  caseClosedToUser: CLOSED,
  caseClosedToProfessional: CLOSED,
};
