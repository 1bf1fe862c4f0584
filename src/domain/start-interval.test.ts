import { expect, it } from 'vitest';
import { at, romeTime, TUESDAY } from '#tests/support/times.ts';
import { bookableStarts, type Calendar, startRefusal } from './availability.ts';
import { WEEK_DAYS } from './schedule.ts';
import { DAY, singleDay } from './time.ts';

const NOW = Date.parse(at('00:00')) - 3 * DAY;
const FIFTY_MINUTES = { duration: 50 };

const between = (from: string, to: string) => [{ from: Date.parse(at(from)), to: Date.parse(at(to)) }];

const open = (morningFrom: string, morningTo: string, afternoonFrom = morningTo, afternoonTo = morningTo) => [
  { weekDays: [...WEEK_DAYS], morningFrom, morningTo, afternoonFrom, afternoonTo },
];

const HOURLY: Calendar = {
  days: open('09:00', '13:00'),
  cooldownPeriod: 10,
  startInterval: 60,
  minNoticeMinutes: 60,
  horizonDays: 180,
  travelMode: null,
  holidays: [],
  extraOpenings: [],
  timeOff: [],
  busy: [],
};

it.each<[string, Partial<Calendar>, string]>([
  ['around a booking', { busy: between('10:00', '10:50') }, '09:00 11:00 12:00'],
  ['unmoved by a booking off the hour', { busy: between('09:15', '09:35') }, '10:00 11:00 12:00'],
  ['unmoved by time off', { timeOff: between('09:00', '10:15') }, '11:00 12:00'],
  ['from each opening', { days: open('09:30', '11:30', '14:15', '16:15') }, '09:30 10:30 14:15 15:15'],
  ['straight through a day with no break', { days: open('11:30', '13:00', '13:00', '14:30') }, '11:30 12:30 13:30'],
  [
    'with an earlier opening that moves none',
    { extraOpenings: between('07:30', '09:00') },
    '07:30 08:30 09:00 10:00 11:00 12:00',
  ],
  ['on into a later closing', { extraOpenings: between('13:00', '14:00') }, '09:00 10:00 11:00 12:00 13:00'],
  ['every half hour', { startInterval: 30, busy: between('10:00', '10:50') }, '09:00 11:00 11:30 12:00'],
  [
    'with no cooldown',
    { startInterval: 30, cooldownPeriod: 0, busy: between('10:20', '11:30') },
    '09:00 09:30 11:30 12:00',
  ],
])('offers 50 minutes %s', (_name, changes, times) => {
  const starts = bookableStarts({ ...HOURLY, ...changes }, FIFTY_MINUTES, singleDay(TUESDAY), NOW);
  expect(starts.map((start) => romeTime(new Date(start).toISOString())).join(' ')).toBe(times);
});

it('offers both passes of the hour that repeats', () => {
  const starts = bookableStarts(
    { ...HOURLY, days: open('01:00', '04:00') },
    FIFTY_MINUTES,
    singleDay('2027-10-31'),
    Date.UTC(2027, 9),
  );
  expect(starts.map((start) => new Date(start).getUTCHours())).toEqual([23, 0, 1, 2]);
});

it.each([
  ['11:00', null],
  ['11:20', 'offGrid'],
  ['11:30', 'offInterval'],
  ['10:00', 'overlappingReservation'],
  ['13:00', 'outsideHours'],
])('answers %s with %s', (time, refusal) => {
  const calendar = { ...HOURLY, busy: between('10:00', '10:50') };
  expect(startRefusal(calendar, FIFTY_MINUTES, Date.parse(at(time)), NOW)).toBe(refusal);
});
