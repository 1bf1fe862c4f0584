import type { ErrorTable } from './table.ts';

// prettier-ignore
export const ACCOUNT_ERRORS = {
  Unauthorized: [401, 'Email o password errate', 'Wrong e-mail or password'],
  loginRequired: [401, 'Accedi per continuare', 'Log in to continue'],
  wrongRole: [403, 'Questa funzione non è disponibile per il tuo tipo di account', 'This is not available for your kind of account'],
  backofficeOnly: [403, 'Accesso negato: gli amministratori usano il backoffice', 'Access denied: administrators use the backoffice'],
  accountSuspended: [403, "Il tuo account è sospeso. Scrivi all'assistenza", 'Your account is suspended. Please write to support'],
  emailTaken: [409, 'Email o username già presenti', 'This e-mail is already registered'],
  resetLinkInvalid: [400, 'Questo link è scaduto o è già stato usato. Richiedine uno nuovo', 'This link has expired or was already used. Ask for a new one'],
  resetNeedsSupport: [403, "Questo account ha delle prenotazioni e un indirizzo non confermato. Scrivi all'assistenza per recuperarlo", 'This account has bookings and an unconfirmed address. Write to support to recover it'],
  tooManyPhoneTries: [429, "Troppi numeri sbagliati. Riprova tra un'ora con un nuovo link, o scrivi all'assistenza", 'Too many wrong numbers. Try again in an hour with a new link, or write to support'],
  confirmationLinkInvalid: [400, 'Questo link è scaduto, o è di un altro account', 'This link has expired, or belongs to another account'],
  disownLinkInvalid: [400, "Questo link non vale più. Se ricevi ancora email che non sono per te, scrivi all'assistenza", 'This link no longer works. If you still get mail that is not for you, write to support'],
  tooManyMails: [429, 'Per oggi ti abbiamo mandato troppi codici. Usa uno degli ultimi, o riprova domani', 'We have sent you too many codes for today. Use one of the latest, or try again tomorrow'],
  secondFactorRequired: [401, "Serve anche il codice dell'app di autenticazione", 'The code from the authenticator app is needed too'],
  tooManyAppCodes: [429, 'Troppi codici sbagliati. Usa un codice di recupero, o riprova tra 15 minuti', 'Too many wrong codes. Use a recovery code, or try again in 15 minutes'],
  secondFactorAlreadyOn: [409, 'La verifica in due passaggi è già attiva', 'Two-step verification is already on'],
  secondFactorNotOn: [409, 'La verifica in due passaggi non è attiva', 'Two-step verification is not on'],
  pairingCodeInvalid: [400, 'Questo codice è sbagliato, scaduto o già usato. Controllalo, o creane uno nuovo sul computer', 'This code is wrong, expired or already used. Check it, or make a new one on the computer'],
  phoneNotPaired: [401, 'Questo telefono non è più associato. Associalo con un nuovo codice', 'This phone is no longer paired. Pair it with a new code'],
  tooManyPhones: [409, 'Hai già 10 telefoni associati. Revocane uno per aggiungerne un altro', 'You already have 10 paired phones. Revoke one to add another'],
} satisfies ErrorTable;
