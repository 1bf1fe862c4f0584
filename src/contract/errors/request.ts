import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const REQUEST_ERRORS = {
  invalidInput: [400, msg('Controlla i dati inseriti')],
  emailInvalid: [400, msg('Email non valida')],
  malformedRequest: [400, msg('La richiesta non è leggibile')],
  tooDeep: [400, msg('La richiesta ha troppi livelli annidati')],
  tooLarge: [413, msg('La richiesta è troppo grande')],
  unsupportedType: [415, msg('Il formato della richiesta non è supportato')],
  notFound: [404, msg('Non abbiamo trovato quello che cerchi')],
  tooManyRequests: [429, msg('Troppi tentativi. Riprova tra qualche minuto')],
  idempotencyKeyInvalid: [400, msg('Idempotency-Key deve avere da 1 a 255 caratteri, e almeno 16 senza accesso')],
  idempotencyKeyReused: [422, msg('Questa Idempotency-Key è già stata usata per un’altra richiesta')],
  requestRunning: [409, msg('Stiamo ancora eseguendo la tua richiesta. Riprova tra poco')],
  requestInterrupted: [409, msg('La richiesta è arrivata, ma si è interrotta prima della risposta. Controlla se è già tutto salvato prima di ripeterla')],
  internal: [500, msg('Si è verificato un errore')],
  unavailable: [503, msg('Il servizio non è disponibile in questo momento. Riprova tra poco')],
  placesUnavailable: [503, msg('La ricerca degli indirizzi non risponde. Riprova tra poco')],
} satisfies ErrorTable;
