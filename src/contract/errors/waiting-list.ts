import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const WAITING_LIST_ERRORS = {
  dayPassed: [409, msg('Questo giorno è già passato')],
  closedThatDay: [409, msg('Quel giorno il professionista non lavora, quindi non può liberarsi un orario. Scegli un altro giorno')],
  tooLateToWait: [409, msg('Per quel giorno il professionista non accetta più prenotazioni. Scegli un altro giorno')],
  alreadyBookedThatDay: [409, msg('Hai già un appuntamento per questo servizio in quel giorno')],
  tooManyWaits: [409, msg("Sei già in lista d'attesa per 10 giorni. Lasciane uno dal tuo calendario")],
} satisfies ErrorTable;
