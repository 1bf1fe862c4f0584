import { expect, it } from 'vitest';
import { type Occurrence, readCalendarAddress, withoutCopies } from './busy-calendars.ts';

const CLEAN = 'https://cal.example/Ab%40c/basic.ics?k=1';

it.each([
  CLEAN,
  ` ${CLEAN}\n`,
  `<${CLEAN}>`,
  `"${CLEAN}#oggi"`,
  'webcal://cal.example/Ab%40c/basic.ics?k=1',
  'WEBCALS://CAL.example:443/Ab%40c/basic.ics?k=1',
  'cal.example/Ab%40c/\r\n  basic.ics?k=1',
])('reads %j as the clean address', (typed) => expect(readCalendarAddress(typed)).toEqual({ value: CLEAN }));

it.each([
  [' ', 'required'],
  ['Famiglia', 'addressNotPublic'],
  ['anna@cal.example', 'addressNotPublic'],
  ['file:///calendario.ics', 'addressNotPublic'],
  ['https://', 'addressNotPublic'],
  [CLEAN.padEnd(2001, 'a'), 'tooLong'],
])('refuses address %#', (typed, problem) => expect(readCalendarAddress(typed)).toMatchObject({ problem }));

const slot = (from: number) => ({ from, to: from + 5 });
const event = (from: number, more: Partial<Occurrence> = {}) => ({ ...slot(from), isRecurring: false, ...more });
const weekly = (from: number) => event(from, { isRecurring: true });

// prettier-ignore
it.each([
  ['an event that names an own reservation, wherever it is', [10], [event(70, { reservationId: 'own' })], []],
  ['not a visit booked with somebody else', [10], [event(70, { reservationId: 'other' })], [70]],
  ['not one or two at the time of an appointment', [10, 20], [event(10), event(20)], [10, 20]],
  ['most of the agenda to the minute, its past too', [-10, 10, 20, 30, 40], [-10, 10, 20, 30, 41].map((from) => event(from)), [41]],
  ['not a few of many', [10, 20, 30, 40, 50, 60], [event(10), event(20), event(30)], [10, 20, 30]],
  ['not a weekly event on a weekly client', [10, 20, 30], [10, 20, 30].map(weekly), [10, 20, 30]],
])('takes for a copy: %s', (_, booked, events, busy) => {
  expect(withoutCopies(events, { ownIds: new Set(['own']), appointments: booked.map(slot) }, 0)).toEqual({
    times: busy.map(slot),
    copies: events.length - busy.length,
  });
});
