import { expect, it } from 'vitest';
import { PAID_VISIT, rome } from '#tests/support/reservation-facts.ts';
import { type CancellingEvent, freeUntil, refundTerms } from './cancellation.ts';
import type { ReservationFacts } from './reservation.ts';

type Facts = Partial<ReservationFacts>;

const termsOf = (event: CancellingEvent, facts: Facts, when: string) =>
  refundTerms(event, { ...PAID_VISIT, ...facts }, Date.parse(rome(when)));

const ALL = { percentage: 100, amount: 6000 };
const PART = { percentage: 30, amount: 1800 };
const MOVED_LATE: Facts = { freeCancellationLost: true };
const relocated = (when: string): Facts => ({ relocatedAt: rome(when) });

// €60.00, for 02-09 at 10:00. The clocks change on 03-28 and 10-31.
it.each<[string, Facts, string, string]>([
  ['24 hours before the start', {}, '02-08 09:59', '02-08 10:00'],
  ['the same with a request to move open', { moveState: 'requested' }, '02-08 09:59', '02-08 10:00'],
  ['the same with options to choose from', { moveState: 'offered' }, '02-08 09:59', '02-08 10:00'],
  ['24 real hours before, when the night is short', { from: rome('03-28 10:00') }, '03-27 08:59', '03-27 09:00'],
  ['24 real hours before, when the night is long', { from: rome('10-31 10:00') }, '10-30 10:59', '10-30 11:00'],
  ['as usual, when the new address came long before', relocated('02-01 10:00'), '02-08 09:59', '02-08 10:00'],
  ['a day after a late new address', relocated('02-07 18:00'), '02-08 17:59', '02-08 18:00'],
  ['the start, when the new address came later still', relocated('02-08 18:00'), '02-09 09:59', '02-09 10:00'],
  [
    'a day after a new address, even after a late move',
    { ...MOVED_LATE, ...relocated('02-02 12:00') },
    '02-03 11:59',
    '02-03 12:00',
  ],
])('a customer cancels for free until %s', (_, facts, last, deadline) => {
  expect(termsOf('cancelAsCustomer', facts, last)).toEqual(ALL);
  expect(termsOf('cancelAsCustomer', facts, deadline)).toEqual(PART);
  expect(freeUntil({ ...PAID_VISIT, ...facts })).toBe(Date.parse(rome(deadline)));
});

it.each<[CancellingEvent, Facts, object | null, object | null]>([
  ['cancelAsCustomer', {}, ALL, PART],
  ['cancelAsCustomer', MOVED_LATE, PART, PART],
  ['cancelAsCustomer', { moveState: 'proposed' }, ALL, ALL],
  ['cancelAsCustomer', { moveState: 'proposed', ...MOVED_LATE }, ALL, ALL],
  ['cancelAsCustomer', { state: 'held' }, null, null],
  ['cancelAsProfessional', {}, ALL, ALL],
  ['cancelAsProfessional', MOVED_LATE, ALL, ALL],
  ['cancelAsProfessional', { state: 'noShow' }, ALL, ALL],
  ['cancelAsProfessional', { state: 'held' }, null, null],
  ['cancelAsProfessional', { origin: 'direct' }, null, null],
  ['cancelForChanges', { moveState: 'requested' }, PART, PART],
  ['lapseProposal', { moveState: 'proposed', ...MOVED_LATE }, ALL, ALL],
])('%s %j refunds %j a week before, and %j a minute before', (event, facts, early, late) => {
  expect([termsOf(event, facts, '02-02 10:00'), termsOf(event, facts, '02-09 09:59')]).toEqual([early, late]);
});

it.each([
  [5400, 1620],
  [3335, 1001],
  [3334, 1000],
  [3336, 1001],
  [105, 32],
  [101, 30],
  [50, 15],
  [999_995, 299_999],
  [1_000_000, 300_000],
])('of %i cents paid, a late cancellation gives back %i, rounded half up', (total, amount) => {
  expect(termsOf('cancelAsCustomer', { total }, '02-09 09:00')).toEqual({ percentage: 30, amount });
  expect(termsOf('cancelAsProfessional', { total }, '02-09 09:00')).toEqual({ percentage: 100, amount: total });
});
