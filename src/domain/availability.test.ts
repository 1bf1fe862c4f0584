import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bookableStarts, type Calendar } from './availability.ts';
import { WEEK_DAYS } from './schedule.ts';
import { addDays } from './calendar.ts';
import { instantOf, type Interval, MINUTE, timeOf } from './time.ts';

const QUARTER = 15 * MINUTE;
const quarters = (min: number, max: number) => fc.integer({ min, max }).map((count) => count * 15);
const stretches = fc.array(fc.tuple(quarters(-20, 210), quarters(1, 12)), { maxLength: 5 });

const situations = fc.record({
  firstDay: fc.constantFrom('2027-02-09', '2027-03-27', '2027-10-30'),
  edges: fc.tuple(quarters(0, 20), quarters(20, 52), quarters(52, 70), quarters(70, 96)),
  duration: quarters(2, 16),
  cooldownPeriod: quarters(1, 4),
  minutesIn: fc.integer({ min: -200, max: 900 }),
  busy: stretches,
  timeOff: stretches,
});

it('lists exactly the starts that pass each rule when tried one by one', async () => {
  const property = fc.property(situations, ({ firstDay, edges, duration, cooldownPeriod, minutesIn, ...taken }) => {
    const [midnight, lastDay] = [instantOf(firstDay), addDays(firstDay, 1)];
    const now = midnight + minutesIn * MINUTE;
    const intervalOf = ([from, length]: [number, number]) => ({
      from: midnight + from * MINUTE,
      to: midnight + (from + length) * MINUTE,
    });
    const [morningFrom, morningTo, afternoonFrom, afternoonTo] = edges;
    const calendar: Calendar = {
      days: [
        {
          weekDays: [...WEEK_DAYS],
          morningFrom: timeOf(morningFrom),
          morningTo: timeOf(morningTo),
          afternoonFrom: timeOf(afternoonFrom),
          afternoonTo: timeOf(afternoonTo),
        },
      ],
      busy: taken.busy.map(intervalOf),
      timeOff: taken.timeOff.map(intervalOf),
      cooldownPeriod,
      minNoticeMinutes: 60,
      horizonDays: 1,
      travelMode: null,
      holidays: [],
      extraOpenings: [],
    };

    const walls = morningTo === afternoonFrom ? [[morningFrom, afternoonTo]] : [edges.slice(0, 2), edges.slice(2)];
    const windows = [firstDay, lastDay].flatMap((day) =>
      walls.map(([from, to]) => ({ from: instantOf(day, from), to: instantOf(day, to) })),
    );
    const isBookable = (from: number) => {
      const to = from + duration * MINUTE;
      const isClearBy = (minutes: number) => (other: Interval) =>
        to + minutes * MINUTE <= other.from || other.to + minutes * MINUTE <= from;
      return (
        from >= now + 60 * MINUTE &&
        from <= now + 24 * 60 * MINUTE &&
        windows.some((window) => window.from <= from && to <= window.to) &&
        calendar.busy.every(isClearBy(cooldownPeriod)) &&
        calendar.timeOff.every(isClearBy(0))
      );
    };
    const everyStart = Array.from({ length: 200 }, (_, index) => midnight + index * QUARTER);
    expect(bookableStarts(calendar, { duration }, { firstDay, lastDay }, now)).toEqual(everyStart.filter(isBookable));
  });
  await fc.assert(property, { seed: 2027, numRuns: 1000 });
});
