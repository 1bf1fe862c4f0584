import { expect, it } from 'vitest';
import { PAID_VISIT, rome } from '#tests/support/reservation-facts.ts';
import { answerDeadline, type CaseBrief, checkInAt } from './cases.ts';
import { type LifeEvent, refusalOf } from './life-cycle.ts';
import type { ReservationFacts } from './reservation.ts';

type Facts = Partial<ReservationFacts>;

const instant = (when: string) => Date.parse(rome(when));
const verdict = (event: LifeEvent, facts: Facts, when: string) =>
  refusalOf(event, { ...PAID_VISIT, ...facts }, instant(when)) ?? 'ok';

const marked = (when: string): Facts => ({ state: 'noShow', noShowAt: rome(when) });

// The visit lasts from 10:00 to 11:00 on 02-09.
// prettier-ignore
it.each<[LifeEvent, Facts, string, string, string, string]>([
  ['reportAbsence', {},                                '02-09 10:59', 'notEndedYet', '02-09 11:00', 'ok'],
  ['reportAbsence', {},                                '02-16 09:59', 'ok',          '02-16 10:00', 'tooLateToReport'],
  ['reportAbsence', marked('02-09 10:20'),             '02-16 09:59', 'ok',          '02-16 10:00', 'tooLateToReport'],
  ['reportAbsence', marked('02-15 18:00'),             '02-18 17:59', 'ok',          '02-18 18:00', 'tooLateToReport'],
  ['reportAbsence', { noShowAt: rome('02-15 18:00') }, '02-18 17:59', 'ok',          '02-18 18:00', 'tooLateToReport'],
  ['checkIn',       {},                                '02-10 08:59', 'notEndedYet', '02-10 09:00', 'ok'],
  ['checkIn',       {},                                '02-16 09:59', 'ok',          '02-16 10:00', 'tooLateToReport'],
  ['confirmVisit',  {},                                '02-10 08:59', 'notAllowed',  '02-10 09:00', 'ok'],
])('%s %j at %s is %s, and at %s is %s', (event, facts, last, until, first, since) => {
  expect([verdict(event, facts, last), verdict(event, facts, first)]).toEqual([until, since]);
});

const having = (kind: CaseBrief['kind'], status: CaseBrief['status']): Facts => ({
  cases: [{ _id: 'c', kind, status, deadline: null, outcome: null }],
});
const SITUATIONS: Facts[] = [
  having('absence', 'awaitingOperator'),
  having('noShow', 'closed'),
  having('dispute', 'awaitingBank'),
  { refund: { amount: 5999 } },
  { refund: { amount: 6000 } },
];

// prettier-ignore
it.each<[LifeEvent, Facts, ...string[]]>([
  //                                          open claim  closed claim  dispute     part back  all back
  ['reportAbsence',        {},                  'caseOpen', 'caseClosed', 'ok',       'ok',      'alreadyRefunded'],
  ['contestNoShow',        { state: 'noShow' }, 'caseOpen', 'caseClosed', 'ok',       'ok',      'alreadyRefunded'],
  ['checkIn',              {},                  'caseOpen', 'caseClosed', 'caseOpen', 'ok',      'alreadyRefunded'],
  ['markNoShow',           {},                  'caseOpen', 'caseClosed', 'ok',       'ok',      'ok'],
  ['askConfirmation',      {},                  'caseOpen', 'caseClosed', 'ok',       'ok',      'ok'],
  ['validate',             {},                  'ok',       'ok',         'ok',       'ok',      'ok'],
  ['cancelAsProfessional', {},                  'ok',       'ok',         'ok',       'ok',      'ok'],
])('%s beside cases and refunds', (event, facts, ...verdicts) => {
  expect(SITUATIONS.map((more) => verdict(event, { ...facts, ...more }, '02-10 12:00'))).toEqual(verdicts);
});

it.each([
  ['02-09 10:00', '02-09 11:00', '02-10 09:00'],
  ['02-09 00:00', '02-09 01:00', '02-10 09:00'],
  ['02-09 23:00', '02-10 11:00', '02-10 11:00'],
  ['03-27 18:00', '03-27 19:00', '03-28 09:00'],
])('asks about a visit from %s to %s at %s', (from, to, asked) => {
  expect(checkInAt({ from: rome(from), to: rome(to) })).toBe(instant(asked));
});

it.each([
  ['02-09 12:00', undefined, '02-12 12:00'],
  ['03-27 12:00', undefined, '03-30 13:00'],
  ['02-09 12:00', '02-23 12:00', '02-12 12:00'],
  ['02-09 12:00', '02-12 18:00', '02-10 18:00'],
])('a side asked at %s, with the bank waiting until %s, answers by %s', (now, bank, deadline) => {
  expect(answerDeadline(instant(now), bank ? instant(bank) : undefined)).toBe(instant(deadline));
});
