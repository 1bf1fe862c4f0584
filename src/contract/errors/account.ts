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
  pairingCodeInvalid: [400, 'Questo codice è sbagliato, scaduto o già usato. Controllalo, o creane uno nuovo sul computer', 'This code is wrong, expired or already used. Check it, or make a new one on the computer'],
  phoneNotPaired: [401, 'Questo telefono non è più associato. Associalo con un nuovo codice', 'This phone is no longer paired. Pair it with a new code'],
  tooManyPhones: [409, 'Hai già 10 telefoni associati. Revocane uno per aggiungerne un altro', 'You already have 10 paired phones. Revoke one to add another'],
} satisfies ErrorTable;
