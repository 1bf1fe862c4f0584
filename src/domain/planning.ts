import { addDays } from './calendar.ts';
import { merged, subtract } from './opening-hours.ts';
import type { Problem } from './problems.ts';
import { WEEK_DAYS, type WeekDay } from './schedule.ts';
import {
  boundsOf,
  dayNumberAt,
  weekDayIndex,
  DAY,
  type Day,
  dayOf,
  GRID_MINUTES,
  instantOf,
  type Interval,
  MINUTE,
  overlaps,
  singleDay,
  wallMinutesOf,
} from './time.ts';

export const SERIES_WEEKS = { min: 1, max: 52 };
export const SERIES_SESSIONS = { min: 1, max: 100 };
const LONGEST_TIME_OFF_DAYS = 366;
export const LONGEST_EXTRA_OPENING_DAYS = 62;

/** The same time on the clock, some days later, whatever the clocks do in between. */
export const daysLater = (instant: number, days: number): number =>
  days === 0 ? instant : instantOf(addDays(dayOf(instant), days), wallMinutesOf(instant));

export const weekDayOf = (instant: number): WeekDay => WEEK_DAYS[weekDayIndex(dayNumberAt(instant))] ?? 'mon';

export interface Repetition {
  /** Counted from the first date. With only `sessions`, as many as a series may last. */
  weeks?: number;
  sessions?: number;
  /** Besides the first date's. */
  weekDays?: readonly WeekDay[];
}

/** Every date on which a series may fall. One of so many `sessions` takes the first of them that are not left out. */
export function seriesStarts(from: number, { sessions, weeks, weekDays = [] }: Repetition): number[] {
  const first = weekDayIndex(dayNumberAt(from));
  const offsets = new Set([0, ...weekDays.map((day) => (WEEK_DAYS.indexOf(day) - first + 7) % 7)]);
  const days = Array.from({ length: 7 * (weeks ?? (sessions ? SERIES_WEEKS.max : 1)) }, (_, day) => day);
  return days.filter((day) => offsets.has(day % 7)).map((day) => daysLater(from, day));
}

/** The dates up to the one that makes `count` of those that are kept. */
export function upToKept<Date>(dates: Iterable<Date>, count: number, isKept: (date: Date) => boolean): Date[] {
  const taken: Date[] = [];
  let kept = 0;
  for (const date of dates) {
    taken.push(date);
    if (isKept(date) && ++kept === count) break;
  }
  return taken;
}

/** What is wrong with the end of time off or of an extra opening. */
export function periodProblem({ from, to }: Interval, now: number): Problem | null {
  if (to <= from) return { problem: 'endBeforeStart' };
  if (to <= now) return { problem: 'inThePast' };
  return to - from > LONGEST_TIME_OFF_DAYS * DAY ? { problem: 'rangeTooLong', limit: LONGEST_TIME_OFF_DAYS } : null;
}

export const intervalOf = ({ from, to }: { from: string; to: string }): Interval => ({
  from: Date.parse(from),
  to: Date.parse(to),
});

/** Time off or an extra opening. A professional's ids sort in the order of saving. */
export interface SavedPeriod extends Interval {
  _id: string;
}

export const overrules = (other: SavedPeriod, period: SavedPeriod): boolean =>
  other._id > period._id && overlaps(other, period);

/**
 * Where time off and an extra opening meet, the one saved later wins: a morning can be opened in the middle of the
 * holidays, and closed again for flu. These are the stretches left of `periods` by the later of their `opposites`.
 */
export function standing<Period extends SavedPeriod>(
  periods: readonly Period[],
  opposites: readonly SavedPeriod[],
): Period[] {
  return periods.flatMap((period) => {
    const later = merged(opposites.filter((other) => overrules(other, period)));
    return subtract([period], later).map((stretch) => ({ ...period, ...stretch }));
  });
}

/** A period as the API sends it, with its times as numbers. */
export const withInstants = <Period extends { from: string; to: string }>(
  period: Period,
): Omit<Period, 'from' | 'to'> & Interval => ({ ...period, ...intervalOf(period) });

/** Every start on a day's grid: 96, or 92 and 100 on the days when the clocks change. */
export function quarterHoursOf(day: Day): number[] {
  const { from, to } = boundsOf(singleDay(day));
  const step = GRID_MINUTES * MINUTE;
  return Array.from({ length: (to - from) / step }, (_, index) => from + index * step);
}
