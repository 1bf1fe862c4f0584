import { daysOfMonth, lastDayProblem, monthOfDay, yearOf } from './calendar.ts';
import { isProblem, type Problem, type Reading } from './problems.ts';
import { readDay, readMonth } from './readers.ts';
import { LONGEST_SALES_PERIOD_DAYS } from './sales.ts';
import type { DayRange } from './time.ts';

/** A year, `yyyy`; a month, `yyyy-MM`; or days with both ends included, `yyyy-MM-dd--yyyy-MM-dd`. */
export type Period = string;

export const isYear = (period: Period): boolean => !period.includes('-');

export function daysOfPeriod(period: Period): DayRange {
  const [firstDay = '', lastDay] = period.split('--');
  if (lastDay) return { firstDay, lastDay };
  return isYear(period) ? { firstDay: `${period}-01-01`, lastDay: `${period}-12-31` } : daysOfMonth(period);
}

/** The shortest name for these days. */
export function periodOfDays({ firstDay, lastDay }: DayRange): Period {
  const whole = [monthOfDay(firstDay), String(yearOf(firstDay))].find((period) => {
    const days = daysOfPeriod(period);
    return days.firstDay === firstDay && days.lastDay === lastDay;
  });
  return whole ?? `${firstDay}--${lastDay}`;
}

export const rangeProblem = (days: DayRange): Problem | null => lastDayProblem(days, LONGEST_SALES_PERIOD_DAYS);

export function readPeriod(typed: string): Reading<Period> {
  if (/^\s*20\d\d\s*$/.test(typed)) return { value: typed.trim() };
  const [first, last, more] = typed.split('--').map((day) => readDay(day));
  if (!first || !last) return readMonth(typed);
  if (more || isProblem(first) || isProblem(last)) return { problem: 'dateInvalid' };
  const days = { firstDay: first.value, lastDay: last.value };
  return rangeProblem(days) ?? { value: periodOfDays(days) };
}

/** Which date places a sale in a period, and whether those paid at the shop are left out. */
export interface SalesBasis {
  by?: 'appointment' | 'payment';
  only?: 'online';
}

export const salesFileName = (period: Period, { by, only }: SalesBasis, extension: string): string =>
  `premura-vendite-${only ? 'online-' : ''}${period}${by === 'payment' ? '-per-pagamento' : ''}.${extension}`;
