import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const CASE_ERRORS = {
  notEndedYet: [409, msg("Potrai segnalarlo dopo la fine dell'appuntamento")],
  tooLateToReport: [409, msg("Il termine per la segnalazione è scaduto. Scrivi all'assistenza")],
  alreadyRefunded: [409, msg('Questo appuntamento è già stato rimborsato per intero')],
  caseOpen: [409, msg("Su questo appuntamento c'è una segnalazione aperta: continua da lì")],
  caseClosed: [409, msg('La segnalazione è già stata chiusa')],
  notInThisCase: [409, msg('Questa azione non è possibile per questa segnalazione')],
  tooManyStatements: [409, msg("Hai già scritto molti messaggi qui. Se c'è altro, scrivi all'assistenza")],
  tooManyReports: [429, msg("Per oggi hai inviato troppe segnalazioni. Riprova domani, o scrivi all'assistenza")],
} satisfies ErrorTable;
