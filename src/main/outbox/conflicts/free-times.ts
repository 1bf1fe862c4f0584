import { bookableStarts, type Calendar, type Visit } from '#domain/availability.ts';
import { addDays } from '#domain/calendar.ts';
import { DAY, dayOf, type DayRange, GRID_MINUTES, instantOf, MINUTE } from '#domain/time.ts';

const OFFERED = 4;
const DAYS_BEFORE = 3;
const DAYS_AFTER = 21;

export interface Wanted {
  from: number;
  visit: Visit;
  /** It was marked done or missed, so it is only a matter of where to write it down. */
  hasHappened: boolean;
}

/** Where free times are looked for. */
export const daysAround = (from: number, now: number): DayRange => ({
  firstDay: addDays(dayOf(from), -DAYS_BEFORE),
  lastDay: addDays(dayOf(Math.max(from, now)), DAYS_AFTER),
});

/** Each is a whole visit from the last: four quarters of an hour in a row would be no real choice. */
function spaced(starts: number[], { duration }: Visit): number[] {
  const kept: number[] = [];
  for (const start of starts) {
    if (Math.abs(start - (kept.at(-1) ?? Infinity)) >= duration * MINUTE) kept.push(start);
  }
  return kept;
}

function possibleStarts(calendar: Calendar, { from, visit, hasHappened }: Wanted, now: number): number[] {
  const day = dayOf(from);
  const range = daysAround(from, now);
  const earliest = instantOf(range.firstDay);
  // The notice, the horizon and the interval between starts bind customers, not the professional.
  const horizonDays = (instantOf(range.lastDay) - earliest) / DAY + 1;
  const own: Calendar = { ...calendar, startInterval: GRID_MINUTES, minNoticeMinutes: 0, horizonDays };
  const starts = bookableStarts(own, visit, range, earliest);
  if (!hasHappened) return starts.filter((start) => start >= now || (from < now && dayOf(start) === day));
  const thatDay = starts.filter((start) => dayOf(start) === day);
  const past = thatDay.filter((start) => start <= now);
  return past.length > 0 ? past : thatDay;
}

/** A few starts inside the working hours, the nearest first. One is on each side, if there is any. */
export function nearestFreeTimes(calendar: Calendar, wanted: Wanted, now: number): number[] {
  const { from, visit } = wanted;
  const starts = possibleStarts(calendar, wanted, now);
  const before = spaced(starts.filter((start) => start < from).toReversed(), visit);
  const after = spaced(
    starts.filter((start) => start > from),
    visit,
  );
  const byDistance = (a: number, b: number): number => Math.abs(a - from) - Math.abs(b - from) || b - a;
  const others = [...before.slice(1), ...after.slice(1)].toSorted(byDistance);
  return [...before.slice(0, 1), ...after.slice(0, 1), ...others].slice(0, OFFERED).toSorted(byDistance);
}
