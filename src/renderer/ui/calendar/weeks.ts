import { addDays, type Day, dayNumberOf, type DayRange, daysOfMonth, type Month, weekDayIndex } from '#domain/time.ts';

const WEEKS_AHEAD = 4;

const mondayOf = (day: Day): Day => addDays(day, -weekDayIndex(dayNumberOf(day)));

/** A month's days. One that is running out from `min` starts at that week instead, and goes on into the next. */
export function daysShown(month: Month, min?: Day): DayRange {
  const whole = daysOfMonth(month);
  if (!min?.startsWith(month)) return whole;
  const firstDay = mondayOf(min);
  const lastDay = addDays(firstDay, WEEKS_AHEAD * 7 - 1);
  // With over two weeks to choose from, the month is enough.
  return addDays(min, 14) > whole.lastDay ? { firstDay, lastDay } : whole;
}

/** Whole weeks, Monday first. */
export function weeksOf({ firstDay, lastDay }: DayRange): Day[][] {
  const weeks = [];
  for (let monday = mondayOf(firstDay); monday <= lastDay; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(monday, index)));
  }
  return weeks;
}
