import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const ACCOUNT_ERRORS = {
  Unauthorized: [401, msg('Email o password errate')],
  loginRequired: [401, msg('Accedi per continuare')],
  wrongRole: [403, msg('Questa funzione non è disponibile per il tuo tipo di account')],
  backofficeOnly: [403, msg('Accesso negato: gli amministratori usano il backoffice')],
  accountSuspended: [403, msg("Il tuo account è sospeso. Scrivi all'assistenza")],
  emailTaken: [409, msg('Email o username già presenti')],
  resetLinkInvalid: [400, msg('Questo link è scaduto o è già stato usato. Richiedine uno nuovo')],
  resetNeedsSupport: [403, msg("Questo account ha delle prenotazioni e un indirizzo non confermato. Scrivi all'assistenza per recuperarlo")],
  tooManyPhoneTries: [429, msg("Troppi numeri sbagliati. Riprova tra un'ora con un nuovo link, o scrivi all'assistenza")],
  confirmationLinkInvalid: [400, msg('Questo link è scaduto, o è di un altro account')],
  disownLinkInvalid: [400, msg("Questo link non vale più. Se ricevi ancora email che non sono per te, scrivi all'assistenza")],
  tooManyMails: [429, msg('Per oggi ti abbiamo mandato troppi codici. Usa uno degli ultimi, o riprova domani')],
  secondFactorRequired: [401, msg("Serve anche il codice dell'app di autenticazione")],
  tooManyAppCodes: [429, msg('Troppi codici sbagliati. Usa un codice di recupero, o riprova tra 15 minuti')],
  secondFactorAlreadyOn: [409, msg('La verifica in due passaggi è già attiva')],
  secondFactorNotOn: [409, msg('La verifica in due passaggi non è attiva')],
  pairingCodeInvalid: [400, msg('Questo codice è sbagliato, scaduto o già usato. Controllalo, o creane uno nuovo sul computer')],
  phoneNotPaired: [401, msg('Questo telefono non è più associato. Associalo con un nuovo codice')],
  tooManyPhones: [409, msg('Hai già 10 telefoni associati. Revocane uno per aggiungerne un altro')],
} satisfies ErrorTable;
