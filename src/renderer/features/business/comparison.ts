import { t } from '@lingui/core/macro';
import { addMonths, daysOfMonth, isInRange, monthsBefore, yearOf } from '#domain/calendar.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { Day, DayRange } from '#domain/time.ts';
import { firstMonthOf, formatDays, isWholeYear } from '#renderer/entities/sales/period.ts';
import { formatMoment } from '#renderer/ui/format.ts';

/** A month or a year still under way is set against as many days of the one before: against all of it, it would always lose. */
export function comparisonFor(days: DayRange, today: Day): { days: DayRange; caption: string } {
  const isYear = isWholeYear(days);
  const whole = isYear
    ? daysOfPeriod(String(yearOf(days.firstDay) - 1))
    : daysOfMonth(addMonths(firstMonthOf(days), -1));
  const lastDay = monthsBefore(today, isYear ? 12 : 1);
  if (isInRange(today, days) && lastDay < whole.lastDay && today < days.lastDay) {
    const until = formatMoment(lastDay, { day: 'numeric', month: 'long' });
    const caption = isYear
      ? t`A confronto con l’anno scorso, fino al giorno ${until}`
      : t`A confronto con il mese scorso, fino al giorno ${until}`;
    return { days: { ...whole, lastDay }, caption };
  }
  const name = formatDays(whole);
  return { days: whole, caption: t`A confronto con ${name}` };
}
