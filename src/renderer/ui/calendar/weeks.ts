import { addDays, daysOfMonth, daysOfWeek, isInRange, weekOf } from '#domain/calendar.ts';
import type { Day, DayRange, Month } from '#domain/time.ts';

const WEEKS_AHEAD = 4;

/** A month's days. One that is running out from `min` starts at that week instead, and goes on into the next. */
export function daysShown(month: Month, min?: Day): DayRange {
  const whole = daysOfMonth(month);
  if (!min || !isInRange(min, whole)) return whole;
  const { firstDay } = weekOf(min);
  const lastDay = addDays(firstDay, WEEKS_AHEAD * 7 - 1);
  // With over two weeks to choose from, the month is enough.
  return addDays(min, 14) > whole.lastDay ? { firstDay, lastDay } : whole;
}

/** Whole weeks, Monday first. */
export function weeksOf({ firstDay, lastDay }: DayRange): Day[][] {
  const weeks = [];
  for (let monday = weekOf(firstDay).firstDay; monday <= lastDay; monday = addDays(monday, 7))
    weeks.push(daysOfWeek(monday));
  return weeks;
}
