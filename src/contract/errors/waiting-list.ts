import type { ErrorTable } from './table.ts';

// prettier-ignore
export const WAITING_LIST_ERRORS = {
  dayPassed: [409, 'Questo giorno è già passato', 'This day has already passed'],
  alreadyBookedThatDay: [409, 'Hai già un appuntamento per questo servizio in quel giorno', 'You already have an appointment for this service on that day'],
  tooManyWaits: [409, "Sei già in lista d'attesa per 10 giorni. Lasciane uno dal tuo calendario", 'You are already waiting for 10 days. Leave one from your calendar'],
} satisfies ErrorTable;
