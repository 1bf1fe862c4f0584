import { describe, expect, it } from 'vitest';
import type { Calendar } from '#domain/availability.ts';
import { WEEK_DAYS } from '#domain/schedule.ts';
import { dayOf, instantOf, minutesOf, timeOf, wallMinutesOf } from '#domain/time.ts';
import { nearestFreeTimes } from './free-times.ts';

/** "09 10:00" is that day of February 2027, whose ninth is a Tuesday. */
const at = (text: string): number => instantOf(`2027-02-${text.slice(0, 2)}`, minutesOf(text.slice(3)));
const show = (instant: number): string => `${dayOf(instant).slice(8)} ${timeOf(wallMinutesOf(instant))}`;
const span = (from: string, to: string) => ({ from: at(from), to: at(to) });

const MORNINGS: Calendar = {
  days: [
    {
      weekDays: WEEK_DAYS.slice(0, 5),
      morningFrom: '09:00',
      morningTo: '13:00',
      afternoonFrom: '13:00',
      afternoonTo: '13:00',
    },
  ],
  holidays: [],
  extraOpenings: [],
  timeOff: [],
  cooldownPeriod: 0,
  startInterval: 60,
  minNoticeMinutes: 24 * 60,
  horizonDays: 1,
  travelMode: null,
  busy: [span('09 10:00', '09 11:00')],
};

describe('the nearest free times to an hour at 10:00 on Tuesday', () => {
  // prettier-ignore
  it.each<[string, Partial<Calendar>, now: string, hasHappened: boolean, string[]]>([
    ['lie on both sides, a visit apart', {}, '09 07:00', false, ['09 11:00', '09 09:00', '09 12:00', '10 09:00']],
    ['keep the pause between visits', { cooldownPeriod: 15 }, '09 07:00', false, ['09 11:15', '10 09:00', '10 10:00', '10 11:00']],
    ['leave out time off', { timeOff: [span('09 11:00', '11 12:00')] }, '09 07:00', false, ['09 09:00', '11 12:00', '12 09:00', '12 10:00']],
    ['are not in the past while it is ahead', {}, '09 09:30', false, ['09 11:00', '09 12:00', '10 09:00', '10 10:00']],
    ['may be on an earlier day', { busy: [span('09 09:00', '09 13:00')] }, '08 11:30', false, ['08 12:00', '10 09:00', '10 10:00', '10 11:00']],
    ['are of that day or ahead once it has passed', {}, '11 11:30', false, ['09 11:00', '09 09:00', '09 12:00', '11 11:30']],
    ['are past times of that day if it has happened', {}, '09 11:30', true, ['09 11:00', '09 09:00']],
    ['are later that day if none is past', { busy: [span('09 09:00', '09 12:00')] }, '09 11:00', true, ['09 12:00']],
    ['are none in a closed agenda', { days: [] }, '09 07:00', false, []],
  ])('%s', (_name, calendar, now, hasHappened, expected) => {
    const wanted = { from: at('09 10:00'), visit: { duration: 60 }, hasHappened };
    expect(nearestFreeTimes({ ...MORNINGS, ...calendar }, wanted, at(now)).map(show)).toEqual(expected);
  });
});
