import type { Problem } from './problems.ts';
import { DAY, MINUTE, minutesOf } from './time.ts';

export const WEEK_DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type WeekDay = (typeof WEEK_DAYS)[number];

/** Minutes between the starts that customers are offered. */
export const START_INTERVALS = [15, 30, 60] as const;
export type StartInterval = (typeof START_INTERVALS)[number];

export const MORNING_ENDS_BY = '13:00';

/** Times are `HH:mm`. A half whose start equals its end is closed; halves that touch make one window. */
export interface ScheduleEntry {
  weekDays: WeekDay[];
  morningFrom: string;
  morningTo: string;
  afternoonFrom: string;
  afternoonTo: string;
}

/** Minutes from midnight on the wall clock. */
export type WallWindow = [from: number, to: number];

function windowsOf(entry: ScheduleEntry): WallWindow[] {
  const morning: WallWindow = [minutesOf(entry.morningFrom), minutesOf(entry.morningTo)];
  const afternoon: WallWindow = [minutesOf(entry.afternoonFrom), minutesOf(entry.afternoonTo)];
  const halves: WallWindow[] = morning[1] === afternoon[0] ? [[morning[0], afternoon[1]]] : [morning, afternoon];
  return halves.filter(([from, to]) => from < to);
}

/** The opening windows of each weekday, Monday first. */
export function weeklyWindows(days: readonly ScheduleEntry[]): WallWindow[][] {
  const week = WEEK_DAYS.map((): WallWindow[] => []);
  for (const entry of days) {
    const windows = windowsOf(entry);
    WEEK_DAYS.forEach((weekDay, at) => entry.weekDays.includes(weekDay) && week[at]?.push(...windows));
  }
  return week;
}

export function fitsSomeWindow(days: readonly ScheduleEntry[], duration: number): boolean {
  return weeklyWindows(days).some((windows) => windows.some(([from, to]) => to - from >= duration));
}

export const hasOpenHours = (days: readonly ScheduleEntry[]): boolean => fitsSomeWindow(days, 1);

export interface BookingWindow {
  minNoticeMinutes: number;
  horizonDays: number;
}

/** Notice that leaves nothing to book. If it was already stored, it counts only once one of the two changes. */
export function noticeProblem(
  { minNoticeMinutes, horizonDays }: BookingWindow,
  stored?: BookingWindow,
): Problem | null {
  const isStored = minNoticeMinutes === stored?.minNoticeMinutes && horizonDays === stored.horizonDays;
  return !isStored && minNoticeMinutes * MINUTE >= horizonDays * DAY ? { problem: 'noticeTooLong' } : null;
}

/** Keyed by field, as `days.0.morningTo`. Empty when the schedule is possible. */
export function scheduleProblems(days: readonly ScheduleEntry[]): Record<string, Problem> {
  const problems: Record<string, Problem> = {};
  const used = new Set<WeekDay>();
  for (const [index, { weekDays, morningFrom, morningTo, afternoonFrom, afternoonTo }] of days.entries()) {
    if (weekDays.length === 0) continue;
    const at = `days.${index}`;
    if (weekDays.some((weekDay) => used.has(weekDay))) problems[`${at}.weekDays`] = { problem: 'weekDayRepeated' };
    for (const weekDay of weekDays) used.add(weekDay);

    const morningIsOpen = morningFrom < morningTo;
    if (morningTo < morningFrom) problems[`${at}.morningTo`] = { problem: 'endBeforeStart' };
    if (morningIsOpen && morningTo > MORNING_ENDS_BY) problems[`${at}.morningTo`] = { problem: 'morningTooLate' };
    if (afternoonTo < afternoonFrom) problems[`${at}.afternoonTo`] = { problem: 'endBeforeStart' };
    if (morningIsOpen && afternoonFrom < afternoonTo && afternoonFrom < morningTo) {
      problems[`${at}.afternoonFrom`] = { problem: 'halvesOverlap' };
    }
  }
  return problems;
}
