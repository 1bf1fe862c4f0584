import type { CaseOutcome } from '#domain/cases.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { formatEuros } from '#domain/wording.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { translate } from '#server/i18n.ts';

const NEW_WORDS = { title: msg('Nuovo messaggio nella segnalazione'), body: msg('Apri la segnalazione per leggerlo.') };
const CLOSED = {
  title: msg('Segnalazione chiusa'),
  body: msg(
    '{kind, select, profile {Segnalazione del profilo} review {Recensione della visita di {when}} other {Appuntamento di {when} con {name}}}. {verdict}',
  ),
};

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
      "{name} dice di non averti trovato all'appuntamento di {when}. Rispondi entro {deadline}: senza risposta rimborsiamo tutto.",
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
      "{name} non ha accolto la tua segnalazione per l'appuntamento di {when}. La nostra assistenza esamina il caso e decide entro {deadline}.",
    ),
  },
  caseWordsToUser: NEW_WORDS,
  caseWordsToProfessional: NEW_WORDS,
  caseClosedToUser: CLOSED,
  caseClosedToProfessional: CLOSED,
};

/** Both sides and the operator read the same sentence. */
const VERDICTS: Record<CaseOutcome, Message> = {
  agreed: msg(
    "Il professionista ha accolto la segnalazione: l'appuntamento è annullato e rimborsiamo {amount} al cliente.",
  ),
  unanswered: msg(
    "Il professionista non ha risposto in tempo: l'appuntamento è annullato e rimborsiamo {amount} al cliente.",
  ),
  refunded: msg(
    "La nostra assistenza ha accolto la segnalazione: l'appuntamento è annullato e rimborsiamo {amount} al cliente.",
  ),
  partlyRefunded: msg('La nostra assistenza ha accolto in parte la segnalazione: rimborsiamo {amount} al cliente.'),
  rejected: msg(
    'La nostra assistenza non ha accolto la segnalazione: {kind, select, review {la recensione resta visibile} profile {non prendiamo provvedimenti} other {non ci sarà un rimborso}}.',
  ),
  withdrawn: msg('La segnalazione è stata ritirata.'),
  confirmed: msg('Il cliente ha confermato che la visita si è svolta.'),
  settled: msg('Nel frattempo il pagamento è stato restituito al cliente: non resta nulla da decidere.'),
  disputeWon: msg('La banca ha chiuso la contestazione: il pagamento resta valido.'),
  disputeLost: msg('La banca ha accolto la contestazione e ha restituito al cliente la somma contestata.'),
  reviewHidden: msg('La nostra assistenza ha nascosto la recensione.'),
  suspended: msg('La nostra assistenza ha sospeso il profilo.'),
};

export function verdictWords(
  { kind, outcome, refunded }: NonNullable<NotificationFacts['verdict']>,
  locale: Locale,
): string {
  return translate({ ...VERDICTS[outcome], values: { kind, amount: formatEuros(refunded, locale) } }, locale);
}
