import { expect, it } from 'vitest';
import { rome } from '#tests/support/reservation-facts.ts';
import { romeTime } from '#tests/support/times.ts';
import { alternativesFor, type Displaced } from './alternatives.ts';
import type { Calendar } from './availability.ts';
import { WEEK_DAYS } from './schedule.ts';

const instant = (when: string) => Date.parse(rome(when));
const period = (from: string, to: string) => ({ from: instant(from), to: instant(to) });

const MORNINGS: Calendar = {
  days: [
    {
      weekDays: [...WEEK_DAYS],
      morningFrom: '09:00',
      morningTo: '13:00',
      afternoonFrom: '13:00',
      afternoonTo: '13:00',
    },
  ],
  cooldownPeriod: 15,
  minNoticeMinutes: 60,
  horizonDays: 180,
  travelMode: null,
  holidays: [],
  timeOff: [],
  extraOpenings: [],
  busy: [],
};

const booked = (time: string, kept: string[] = []): Displaced => ({
  from: instant(`02-09 ${time}`),
  visit: { duration: 60 },
  kept: kept.map(instant),
});

interface Case {
  calendar?: Partial<Calendar>;
  others?: Displaced[];
  until?: string;
}

/** At 07:00 on 02-09, with the rest of that day closed. */
function found(displaced: Displaced[], { calendar, others = [], until = '02-10 00:00' }: Case = {}) {
  const starts = alternativesFor(
    { ...MORNINGS, ...calendar },
    { displaced, others },
    instant(until),
    instant('02-09 07:00'),
  );
  return starts.map((three) =>
    three.map((from) => new Date(from).toISOString()).map((from) => `${from.slice(5, 10)} ${romeTime(from)}`),
  );
}

const only = (from: string, to: string): Case => ({ calendar: { days: [], extraOpenings: [period(from, to)] } });

// prettier-ignore
it.each<[string, Displaced, Case, string[]]>([
  ['the same time on the next three days', booked('10:00'), {}, ['02-10 10:00', '02-11 10:00', '02-12 10:00']],
  ['the same time on the clock once it has changed', booked('10:00'), { until: '03-27 00:00' }, ['03-27 10:00', '03-28 10:00', '03-29 10:00']],
  ['a nearby time where that one is taken', booked('10:00'), { calendar: { busy: [period('02-10 09:00', '02-10 10:00')] } }, ['02-10 10:15', '02-11 10:00', '02-12 10:00']],
  ['no time in other time off', booked('10:00'), { calendar: { timeOff: [period('02-11 00:00', '02-15 00:00')] } }, ['02-10 10:00', '02-15 10:00', '02-16 10:00']],
  ['the same day, with three hours to choose beyond the notice', booked('09:00'), { until: '02-09 10:00' }, ['02-09 11:00', '02-10 09:00', '02-11 09:00']],
  ['what it has on offer, and the rest', booked('10:00', ['02-20 09:00']), {}, ['02-10 10:00', '02-11 10:00', '02-20 09:00']],
  ['no time that another has on offer', booked('09:00'), { others: [booked('12:00', ['02-10 09:00', '02-10 10:15', '02-10 11:30'])] }, ['02-11 09:00', '02-12 09:00', '02-13 09:00']],
  ['three times of one day if no other is open', booked('10:00'), only('02-12 15:00', '02-12 16:30'), ['02-12 15:00', '02-12 15:15', '02-12 15:30']],
  ['nothing if only two are free', booked('10:00'), only('02-12 15:00', '02-12 16:15'), []],
  ['nothing beyond the horizon', booked('10:00'), { calendar: { horizonDays: 1 } }, []],
  ['nothing more than eight weeks after', booked('10:00'), only('04-08 09:00', '04-08 13:00'), []],
])('offers %s', (_, displaced, circumstances, starts) => {
  expect(found([displaced], circumstances)).toEqual([starts]);
});

it('keeps customers clear of each other, so that any of them can take any of their three', () => {
  const starts = found(['09:00', '09:00', '10:15', '11:30'].map((time) => booked(time)))
    .flat()
    .map(instant)
    .toSorted((a, b) => a - b);
  expect(starts).toHaveLength(12);
  const gaps = starts.slice(1).map((from, index) => (from - starts[index]!) / 60_000);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(75);
});

it('gives each a time of their own before any is shared', () => {
  const [first = [], second = []] = found([booked('09:00'), booked('09:00')], only('02-12 15:00', '02-12 17:15'));
  expect([first.length, second.length]).toEqual([3, 3]);
  expect(first).toContain('02-12 15:00');
  expect(second).toContain('02-12 16:15');
});
