import type { ErrorTable } from './table.ts';

// prettier-ignore
export const REQUEST_ERRORS = {
  invalidInput: [400, 'Controlla i dati inseriti', 'Please check what you entered'],
  emailInvalid: [400, 'Email non valida', 'Invalid e-mail address'],
  malformedRequest: [400, 'La richiesta non è leggibile', 'The request cannot be read'],
  tooDeep: [400, 'La richiesta ha troppi livelli annidati', 'The request is nested too deeply'],
  tooLarge: [413, 'La richiesta è troppo grande', 'The request is too large'],
  unsupportedType: [415, 'Il formato della richiesta non è supportato', 'The format of the request is not supported'],
  notFound: [404, 'Non abbiamo trovato quello che cerchi', 'We could not find what you are looking for'],
  tooManyRequests: [429, 'Troppi tentativi. Riprova tra qualche minuto', 'Too many attempts. Try again in a few minutes'],
  idempotencyKeyInvalid: [400, 'Idempotency-Key deve avere da 1 a 255 caratteri, e almeno 16 senza accesso', 'Idempotency-Key must have 1 to 255 characters, and at least 16 without a login'],
  idempotencyKeyReused: [422, 'Questa Idempotency-Key è già stata usata per un’altra richiesta', 'This Idempotency-Key was already used for another request'],
  requestRunning: [409, 'Stiamo ancora eseguendo la tua richiesta. Riprova tra poco', 'We are still working on your request. Try again shortly'],
  requestInterrupted: [409, 'La richiesta è arrivata, ma si è interrotta prima della risposta. Controlla se è già tutto salvato prima di ripeterla', 'The request arrived, but was cut short before its answer. Check whether it is all saved before you repeat it'],
  internal: [500, 'Si è verificato un errore', 'Something went wrong'],
  unavailable: [503, 'Il servizio non è disponibile in questo momento. Riprova tra poco', 'The service is unavailable right now. Try again shortly'],
  placesUnavailable: [503, 'La ricerca degli indirizzi non risponde. Riprova tra poco', 'The address search is not answering. Try again shortly'],
} satisfies ErrorTable;
