import { daysOfMonth, lastDayProblem, monthOfDay, yearOf } from './calendar.ts';
import { isProblem, type Problem, type Reading } from './problems.ts';
import { readDay, readMonth } from './readers.ts';
import { LONGEST_SALES_PERIOD_DAYS, type SaleLine, type Takings } from './sales.ts';
import type { DayRange } from './time.ts';

/** The amounts that the printed report and the accountant's files show for a sale, in their order. */
export const AMOUNTS = [
  'price',
  'discountAmount',
  'refundAmount',
  'gross',
  'retained',
  'directTakings',
  'commission',
  'net',
] as const;
export type Amounts = Record<(typeof AMOUNTS)[number], number>;

type Sold = Takings & Pick<Amounts, 'price' | 'discountAmount' | 'refundAmount'> & { line: SaleLine };

/** `retained` and `directTakings` are parts of `gross`, not additions to it. */
export function amountsOf(sale: Sold): Amounts {
  const { line, gross } = sale;
  return {
    ...sale,
    retained: line === 'lateCancellation' || line === 'noShow' ? gross : 0,
    directTakings: line === 'direct' ? gross : 0,
  };
}

export function totalsOf(sales: readonly Sold[]): Amounts {
  const all = sales.map(amountsOf);
  return Object.fromEntries(AMOUNTS.map((key) => [key, all.reduce((sum, each) => sum + each[key], 0)])) as Amounts;
}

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

export const salesFileName = (period: Period, by: string | undefined, extension: string): string =>
  `premura-vendite-${period}${by === 'payment' ? '-per-pagamento' : ''}.${extension}`;
