import { type Message, msg } from '#domain/message.ts';
import type { CalendarNews } from '#domain/notifications.ts';

/** `{when}` is the start of the first appointment that clashes, or when the copy in use was read. */
export const CALENDAR_MESSAGES: Record<CalendarNews, { title: Message; body: Message }> = {
  calendarClash: {
    title: msg('Sovrapposizione con un altro calendario'),
    body: msg(
      '{count, plural, one {L’appuntamento di {when} si sovrappone a un tuo impegno.} other {# appuntamenti si sovrappongono a tuoi impegni, a partire da {when}.}} Non abbiamo spostato né annullato nulla: decidi tu.',
    ),
  },
  calendarFailing: {
    title: msg('Un tuo calendario non si aggiorna'),
    body: msg(
      'L’ultima lettura riuscita è di {when}. Quegli impegni restano chiusi, ma i clienti possono prenotare sopra quelli che hai aggiunto dopo.',
    ),
  },
};
