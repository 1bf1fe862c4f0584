import { expect, it } from 'vitest';
import { PAID_VISIT, rome } from '#tests/support/reservation-facts.ts';
import {
  type CancellingEvent,
  deadlineAhead,
  freeCancellationLoss,
  freeUntil,
  refundTerms,
  termsAfterMove,
} from './cancellation.ts';
import type { ReservationFacts } from './reservation.ts';

type Facts = Partial<ReservationFacts>;

const termsOf = (event: CancellingEvent, facts: Facts, when: string) =>
  refundTerms(event, { ...PAID_VISIT, ...facts }, Date.parse(rome(when)));

const ALL = { percentage: 100, amount: 6000 };
const PART = { percentage: 30, amount: 1800 };
const MOVED_LATE: Facts = { freeCancellationLost: true };
const RELOCATED: Facts = { disturbances: ['shopMoved'] };

// €60.00, for 02-09 at 10:00. The clocks change on 03-28 and 10-31.
it.each<[string, Facts, string, string]>([
  ['24 hours before the start', {}, '02-08 09:59', '02-08 10:00'],
  ['the same with a request to move open', { moveState: 'requested' }, '02-08 09:59', '02-08 10:00'],
  ['the same with options to choose from', { moveState: 'offered' }, '02-08 09:59', '02-08 10:00'],
  ['24 real hours before, when the night is short', { from: rome('03-28 10:00') }, '03-27 08:59', '03-27 09:00'],
  ['24 real hours before, when the night is long', { from: rome('10-31 10:00') }, '10-30 10:59', '10-30 11:00'],
  ['the same in the cache of an older desktop app', { disturbances: undefined }, '02-08 09:59', '02-08 10:00'],
  ['the start, at a new address', RELOCATED, '02-09 09:59', '02-09 10:00'],
  ['the start at a new address, even after a late move', { ...MOVED_LATE, ...RELOCATED }, '02-09 09:59', '02-09 10:00'],
  ['the start, after a withdrawn proposal', { disturbances: ['proposal'] }, '02-09 09:59', '02-09 10:00'],
  ['the start, after a request left unanswered', { disturbances: ['unanswered'] }, '02-09 09:59', '02-09 10:00'],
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
  ['cancelAsOperator', MOVED_LATE, ALL, ALL],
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

const DEADLINE = rome('02-08 10:00');

it.each<[Facts, string, string | null]>([
  [{}, '02-08 09:59', DEADLINE],
  [{}, '02-08 10:00', null],
  [MOVED_LATE, '02-01 10:00', null],
  [RELOCATED, '02-08 10:00', null],
])('with %j at %s, the deadline of a turn in a move is %s', (facts, when, deadline) => {
  expect(deadlineAhead({ ...PAID_VISIT, ...facts }, Date.parse(rome(when)))).toBe(deadline && Date.parse(deadline));
});

it.each<[string, Facts & { moveAskedLate?: boolean; chooseBy?: string }, string, string | null]>([
  ['before the deadline', { chooseBy: DEADLINE }, '02-08 09:59', null],
  ['at the deadline', { chooseBy: DEADLINE }, '02-08 10:00', 'choseLate'],
  ['late, among options that came late', {}, '02-09 09:00', null],
  ['late, although the shop has moved', { chooseBy: DEADLINE, ...RELOCATED }, '02-09 09:00', 'choseLate'],
  ['after a late request', { moveAskedLate: true }, '02-09 09:00', 'askedLate'],
  ['after a late request, once the shop has moved', { moveAskedLate: true, ...RELOCATED }, '02-09 09:00', null],
  ['after an earlier late move', MOVED_LATE, '02-01 09:00', 'lostBefore'],
  ['from a proposal, after an earlier late move', { ...MOVED_LATE, disturbances: ['proposal'] }, '02-01 09:00', null],
])('a new time taken %s', (_, facts, when, loss) => {
  const [move, now, from] = [
    { ...PAID_VISIT, moveAskedLate: false, ...facts },
    Date.parse(rome(when)),
    rome('02-17 10:00'),
  ];
  expect(freeCancellationLoss(move, now)).toBe(loss);
  expect(freeUntil(termsAfterMove(move, from, now))).toBe(loss ? 0 : Date.parse(rome('02-16 10:00')));
});
