import assert from 'node:assert/strict';
import { bookableStarts, type Calendar } from '#domain/availability.ts';
import { WEEK_DAYS } from '#domain/schedule.ts';
import { addDays, daysOfMonth } from '#domain/calendar.ts';
import { instantOf, MINUTE } from '#domain/time.ts';
import { DURATION, OPEN_HOURS, SCHEDULE } from './layout.ts';
import { percentile } from './load.ts';
import type { Result } from './results.ts';

const BOOKINGS = 250;
const CALLS = 2000;

/** Over March, which has a clock change. */
export function availabilityTime(): Result {
  const range = daysOfMonth('2027-03');
  const busy = Array.from({ length: BOOKINGS }, (_, index) => {
    const from = instantOf(addDays(range.firstDay, index % 31), OPEN_HOURS[Math.floor(index / 31)]! * 60);
    return { from, to: from + DURATION * MINUTE };
  });
  const calendar: Calendar = {
    days: SCHEDULE.map((entry) => ({ ...entry, weekDays: [...WEEK_DAYS] })),
    busy,
    cooldownPeriod: 15,
    minNoticeMinutes: 60,
    horizonDays: 180,
    travelMode: null,
    holidays: [],
    timeOff: [],
    extraOpenings: [],
  };
  const times = Array.from({ length: CALLS }, () => {
    const started = performance.now();
    const starts = bookableStarts(calendar, { duration: DURATION }, range, instantOf('2027-02-01'));
    const elapsed = performance.now() - started;
    // 17:00 to 19:15 on the 29 days with 8 bookings, and 18:00 to 19:15 on the two with 9.
    assert.equal(starts.length, 29 * 10 + 2 * 6);
    return elapsed;
  });
  return { name: 'Availability function, 31 days and 250 bookings (ms)', value: percentile(times, 0.5), limit: 0.5 };
}
