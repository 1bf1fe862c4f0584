import type { ErrorTable } from './table.ts';

// prettier-ignore
export const WAITING_LIST_ERRORS = {
  dayPassed: [409, 'Questo giorno è già passato', 'This day has already passed'],
  closedThatDay: [409, 'Quel giorno il professionista non lavora, quindi non può liberarsi un orario. Scegli un altro giorno', 'The professional does not work that day, so no time can free up. Choose another day'],
  tooLateToWait: [409, 'Per quel giorno il professionista non accetta più prenotazioni. Scegli un altro giorno', 'The professional no longer takes bookings for that day. Choose another day'],
  alreadyBookedThatDay: [409, 'Hai già un appuntamento per questo servizio in quel giorno', 'You already have an appointment for this service on that day'],
  tooManyWaits: [409, "Sei già in lista d'attesa per 10 giorni. Lasciane uno dal tuo calendario", 'You are already waiting for 10 days. Leave one from your calendar'],
} satisfies ErrorTable;
