import { t } from '@lingui/core/macro';
import { useSearchParams } from 'react-router-dom';
import { daysOfMonth, monthOfDay } from '#domain/calendar.ts';
import { isYear, periodOfDays, type SalesBasis } from '#domain/sales-period.ts';
import { boundsOf, type DayRange } from '#domain/time.ts';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate, formatMonth } from '#renderer/ui/format.ts';
import { useMonth } from './use-month.ts';

/** Whole days in Rome, as the sales and KPI calls take them. */
export function salesPeriod(days: DayRange): { from: string; to: string } {
  const { from, to } = boundsOf(days);
  return { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
}

/** The address's month, unless it names days. One day alone runs to the other end of its own month. */
export function useSalesDays(): DayRange {
  const [query] = useSearchParams();
  const month = useMonth();
  const [firstDay, lastDay] = [queryDay(query.get('timestampGte')), queryDay(query.get('timestampLte'))];
  const whole = daysOfMonth(monthOfDay(firstDay ?? lastDay ?? month));
  return { firstDay: firstDay ?? whole.firstDay, lastDay: lastDay ?? whole.lastDay };
}

export type Basis = SalesBasis & Required<Pick<SalesBasis, 'by'>>;

/** Everything taken, on the day it was paid, unless the address says otherwise. */
export function useSalesBasis(): Basis {
  const [query] = useSearchParams();
  const by = query.get('by') === 'appointment' ? 'appointment' : 'payment';
  return query.get('only') === 'online' ? { by, only: 'online' } : { by };
}

export const isWholeYear = (days: DayRange): boolean => isYear(periodOfDays(days));
export const firstMonthOf = ({ firstDay }: DayRange): string => monthOfDay(firstDay);
export const isOneMonth = (days: DayRange): boolean => periodOfDays(days) === firstMonthOf(days);

/** What a link needs in its query to lead to the same days. */
export function daysQuery(days: DayRange): Record<string, string> {
  const edges = { timestampGte: formatDate(days.firstDay), timestampLte: formatDate(days.lastDay) };
  return { month: firstMonthOf(days), ...(!isOneMonth(days) && edges) };
}

/** "febbraio 2027", "tutto il 2027" or "15/01/2027 – 18/01/2027" */
export function formatDays(days: DayRange): string {
  const year = periodOfDays(days);
  if (isYear(year)) return t`tutto il ${year}`;
  return isOneMonth(days)
    ? formatMonth(firstMonthOf(days))
    : `${formatDate(days.firstDay)} – ${formatDate(days.lastDay)}`;
}
