import { expect, it } from 'vitest';
import type { CancellingEvent } from './cancellation.ts';
import { cancellingUsesSession, returnTerms } from './packages.ts';
import type { ReservationFacts } from './reservation.ts';
import { HOUR } from './time.ts';

const PAID = {
  sessions: 10,
  price: 48_000,
  returnedSessions: 0,
  returnedPrice: 0,
  used: 0,
  booked: 0,
  paid: 48_000,
  waived: 0,
};
const THIRDS = { sessions: 3, price: 10_000, paid: 10_000 };

// prettier-ignore
it.each([
  ['pro rata',                          {},                                                                   4, 0,      19_200],
  ['off the debt first',                { paid: 20_000 },                                                     8, 28_000, 10_400],
  ['only off the debt, if it is larger', { paid: 20_000 },                                                    4, 19_200, 0],
  ['net of what was waived',            { paid: 40_000, waived: 8000 },                                       5, 0,      20_000],
  ['never above what is left of the money', { returnedSessions: 1, returnedPrice: 45_000, paid: 3000 },       2, 0,      3000],
  ['rounded half up',                   THIRDS,                                                               2, 0,      6667],
  ['with the last cent, at the end',    { ...THIRDS, returnedSessions: 2, returnedPrice: 6667, paid: 3333 },  1, 0,      3333],
])('sessions are refunded %s', (_, facts, count, offDebt, amount) => {
  expect(returnTerms({ ...PAID, ...facts }, count)).toEqual({ offDebt, amount });
});

const FROM = '2027-02-09T09:00:00Z';

// prettier-ignore
it.each<[CancellingEvent, number, Partial<ReservationFacts>, boolean, boolean]>([
  ['cancelAsCustomer',     24.01, {},                                      false, false],
  ['cancelAsCustomer',     24,    {},                                      false, true],
  ['cancelAsCustomer',     1,     { moveState: 'proposed' },      false, false],
  ['cancelAsCustomer',     1,     { disturbances: ['shopMoved'] }, false, false],
  ['cancelAsProfessional', 1,     {},                                      false, false],
  ['cancelAsProfessional', 1,     {},                                      true,  true],
  ['cancelAsProfessional', 25,    {},                                      true,  false],
  ['cancelAsOperator',     1,     {},                                      true,  false],
])('%s, %d hours before, %o, put down to the client: %s', (event, hours, more, isClients, uses) => {
  const session = { from: FROM, moveState: 'none' as const, freeCancellationLost: false, ...more };
  expect(cancellingUsesSession(event, session, Date.parse(FROM) - hours * HOUR, isClients)).toBe(uses);
});
