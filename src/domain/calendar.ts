import { addMonths as addMonthsTo } from 'date-fns/addMonths';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { eachDayOfInterval } from 'date-fns/eachDayOfInterval';
import { eachMonthOfInterval } from 'date-fns/eachMonthOfInterval';
import { formatISO } from 'date-fns/formatISO';
import { getDate } from 'date-fns/getDate';
import { getYear } from 'date-fns/getYear';
import { isWeekend as isOnWeekend } from 'date-fns/isWeekend';
import { lastDayOfISOWeek } from 'date-fns/lastDayOfISOWeek';
import { lastDayOfMonth } from 'date-fns/lastDayOfMonth';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import { startOfISOWeek } from 'date-fns/startOfISOWeek';
import type { Problem } from './problems.ts';
import { type Day, dayFromNumber, dayNumberOf, dayOf, type DayRange, type Month } from './time.ts';

// Arithmetic on days and months, which have no time of day. date-fns does it on the device's own midnights, so the
// answer is the same in any zone and nothing asks Intl. `time.ts` places them in Rome.

const asDay = (date: Date): Day => formatISO(date, { representation: 'date' });
const asMonth = (date: Date): Month => lightFormat(date, 'yyyy-MM');
const datesOf = ({ firstDay, lastDay }: DayRange): { start: Date; end: Date } => ({
  start: parseISO(firstDay),
  end: parseISO(lastDay),
});

export const yearOf = (day: Day): number => getYear(parseISO(day));
export const monthOfDay = (day: Day): Month => asMonth(parseISO(day));
export const monthOf = (instant: number): Month => monthOfDay(dayOf(instant));
export const dayOfMonth = (day: Day): number => getDate(parseISO(day));
export const isWeekend = (day: Day): boolean => isOnWeekend(parseISO(day));

export const addDays = (day: Day, count: number): Day => dayFromNumber(dayNumberOf(day) + count);
export const addMonths = (month: Month, count: number): Month => asMonth(addMonthsTo(parseISO(month), count));

/** The 31st becomes the last day of a shorter month. */
export const monthsBefore = (day: Day, count: number): Day => asDay(addMonthsTo(parseISO(day), -count));

/** Monday to Sunday. */
export function weekOf(day: Day): DayRange {
  const date = parseISO(day);
  return { firstDay: asDay(startOfISOWeek(date)), lastDay: asDay(lastDayOfISOWeek(date)) };
}

export function daysOfMonth(month: Month): DayRange {
  const first = parseISO(month);
  return { firstDay: asDay(first), lastDay: asDay(lastDayOfMonth(first)) };
}

export const eachDay = (range: DayRange): Day[] => eachDayOfInterval(datesOf(range)).map(asDay);
export const eachMonth = (range: DayRange): Month[] => eachMonthOfInterval(datesOf(range)).map(asMonth);
export const daysOfWeek = (day: Day): Day[] => eachDay(weekOf(day));

export const isInRange = (day: Day, { firstDay, lastDay }: DayRange): boolean => firstDay <= day && day <= lastDay;

/** What is wrong with the last day of a range that may hold `limit` days. */
export function lastDayProblem(range: DayRange, limit: number): Problem | null {
  const { start, end } = datesOf(range);
  const days = differenceInCalendarDays(end, start) + 1;
  if (days < 1) return { problem: 'endBeforeStart' };
  return days > limit ? { problem: 'rangeTooLong', limit } : null;
}

/** `dd-MM-yyyy` for API paths, `dd/MM/yyyy` for people and page queries. Takes a month too. */
export function dayFirst(day: Day, separator: '-' | '/'): string {
  const pattern = day.length === 'yyyy-MM'.length ? ['MM', 'yyyy'] : ['dd', 'MM', 'yyyy'];
  return lightFormat(parseISO(day), pattern.join(separator));
}
