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
  internal: [500, 'Si è verificato un errore', 'Something went wrong'],
  unavailable: [503, 'Il servizio non è disponibile in questo momento. Riprova tra poco', 'The service is unavailable right now. Try again shortly'],
  placesUnavailable: [503, 'La ricerca degli indirizzi non risponde. Riprova tra poco', 'The address search is not answering. Try again shortly'],
} satisfies ErrorTable;
