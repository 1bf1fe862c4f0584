import { type ScheduleEntry, weeklyWindows } from './schedule.ts';
import {
  type Day,
  dayNumberOf,
  dayOf,
  type DayRange,
  instantOn,
  type Interval,
  singleDay,
  weekDayIndex,
} from './time.ts';

export interface OpeningHours {
  days: readonly ScheduleEntry[];
  /** Days whose weekly hours do not apply. An extra opening still does. */
  holidays: readonly Day[];
  /** Each lies within one day. */
  extraOpenings: readonly Interval[];
  /** Closes everything, so what a later extra opening reopened is already taken out: see `standing`. */
  timeOff: readonly Interval[];
  /** What the professional's other calendars hold. It closes as time off does, but no extra opening reopens it. */
  busyElsewhere?: readonly Interval[];
}

/** Sorted, with intervals that touch or overlap made one. */
export function merged(intervals: readonly Interval[]): Interval[] {
  const result: Interval[] = [];
  for (const { from, to } of intervals.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

/** Both lists are sorted and have no overlaps of their own. */
export function subtract(intervals: readonly Interval[], cuts: readonly Interval[]): Interval[] {
  const result: Interval[] = [];
  let next = 0;
  for (const interval of intervals) {
    let from = interval.from;
    for (let cut = cuts[next]; cut && cut.from < interval.to; cut = cuts[++next]) {
      if (cut.from > from) result.push({ from, to: cut.from });
      from = Math.max(from, cut.to);
      if (cut.to > interval.to) break;
    }
    if (from < interval.to) result.push({ from, to: interval.to });
  }
  return result;
}

/** When the professional is open, in order. Windows never join across midnight. */
export function openWindows(hours: OpeningHours, { firstDay, lastDay }: DayRange): Interval[] {
  const week = weeklyWindows(hours.days);
  const holidays = hours.holidays.map(dayNumberOf);
  const windows: Interval[] = [];
  for (let day = dayNumberOf(firstDay), last = dayNumberOf(lastDay); day <= last; day++) {
    const weekly = holidays.includes(day) ? [] : (week[weekDayIndex(day)] ?? []);
    const usual = weekly.map(([from, to]) => ({ from: instantOn(day, from), to: instantOn(day, to) }));
    const extra = hours.extraOpenings.filter(({ from }) => from >= instantOn(day, 0) && from < instantOn(day + 1, 0));
    windows.push(...(extra.length > 0 ? merged([...usual, ...extra]) : usual));
  }
  return subtract(windows, merged(hours.timeOff.concat(hours.busyElsewhere ?? [])));
}

/** Each moment at which the professional opens, in order. Time off moves none, and an extra opening only adds its own. */
export function openingTimes(hours: OpeningHours, range: DayRange): number[] {
  const withExtra = { ...hours, timeOff: [] };
  return [...openWindows(withExtra, range), ...openWindows({ ...withExtra, extraOpenings: [] }, range)]
    .map(({ from }) => from)
    .toSorted((a, b) => a - b);
}

export function isWithinHours(hours: OpeningHours, { from, to }: Interval): boolean {
  return openWindows(hours, singleDay(dayOf(from))).some((window) => window.from <= from && to <= window.to);
}
