import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { CancellingEvent } from './cancellation.ts';
import { cancellingUsesSession, owedOn, returnTerms, waiverOfReturned } from './packages.ts';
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
  ['out of what is left of the money',  { returnedSessions: 1, returnedPrice: 45_000, paid: 3000 },           3, 0,      1000],
  ['net of a waiver after a refund',    { returnedSessions: 4, returnedPrice: 19_200, paid: 20_000, waived: 8800 }, 3, 0, 10_000],
  ['without what a refund withheld',    { returnedSessions: 4 },                                              6, 0,      28_800],
  ['rounded half up',                   THIRDS,                                                               2, 0,      6667],
  ['with the last cent, at the end',    { ...THIRDS, returnedSessions: 2, returnedPrice: 6667, paid: 3333 },  1, 0,      3333],
])('sessions are refunded %s', (_, facts, count, offDebt, amount) => {
  expect(returnTerms({ ...PAID, ...facts }, count)).toEqual({ offDebt, amount });
});

const STEP = fc.record({
  does: fc.constantFrom('refund', 'handOver', 'pay', 'waive', 'undoWaiver'),
  percent: fc.integer({ min: 1, max: 100 }),
});

it('charges for the sessions that are kept, less their share of what was let go', async () => {
  const sale = [fc.integer({ min: 1, max: 20 }), fc.integer({ min: 100, max: 100_000 })] as const;
  const property = fc.property(...sale, fc.array(STEP, { maxLength: 8 }), (sessions, price, steps) => {
    const facts = { ...PAID, sessions, price, paid: 0 };
    let letGoEach = 0;
    for (const [index, { does, percent }] of steps.entries()) {
      const partOf = (whole: number): number => Math.ceil((whole * percent) / 100);
      const kept = sessions - facts.returnedSessions;
      if (does === 'pay') facts.paid += partOf(owedOn(facts));
      else if (does === 'waive') {
        letGoEach += owedOn(facts) / Math.max(1, kept);
        facts.waived += owedOn(facts);
      } else if (does === 'undoWaiver') {
        Object.assign(facts, { returnedPrice: facts.returnedPrice + waiverOfReturned(facts), waived: 0 });
        letGoEach = 0;
      } else {
        const usual = returnTerms(facts, partOf(kept));
        const handedOver = Math.min(facts.paid, usual.amount + partOf(usual.offDebt));
        const { offDebt, amount } = does === 'refund' ? usual : returnTerms(facts, partOf(kept), handedOver);
        facts.returnedSessions += partOf(kept);
        facts.returnedPrice += offDebt + amount;
        facts.paid -= amount;
      }
      const due = (sessions - facts.returnedSessions) * (price / sessions - letGoEach);
      // Each step may round by a cent, but none is left once every session has gone.
      const rounding = facts.returnedSessions === sessions ? 0 : index + 1;
      expect(Math.abs(facts.paid + owedOn(facts) - due)).toBeLessThanOrEqual(rounding);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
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
