import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { yearOf } from '#domain/calendar.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { Month } from '#domain/time.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { daysQuery, firstMonthOf, formatDays, isOneMonth, isWholeYear, useSalesBasis, useSalesDays } from './period.ts';
import { useMonth } from './use-month.ts';

// What the figures, the sales and the report are about. It lives in the address, where each of them reads it.

export function PeriodChoice(): ReactNode {
  const [, change] = useQueryState();
  const days = useSalesDays();
  const lastSeen = useMonth();
  const showMonth = (month: Month): void =>
    change({ month, timestampGte: undefined, timestampLte: undefined, page: undefined });
  // The month stays in the address, to come back to.
  const showYear = (month: Month): void =>
    change({ ...daysQuery(daysOfPeriod(String(yearOf(month)))), month, page: undefined });

  if (isWholeYear(days))
    return (
      <>
        <MonthSwitcher step="year" month={lastSeen} title={String(yearOf(days.firstDay))} onChange={showYear} />
        <Chip pressed onClick={() => showMonth(lastSeen)}>{t`Tutto l’anno`}</Chip>
      </>
    );
  if (!isOneMonth(days)) return <h2 className="sentence">{formatDays(days)}</h2>;
  return (
    <>
      <MonthSwitcher month={firstMonthOf(days)} onChange={showMonth} />
      <Chip pressed={false} onClick={() => showYear(firstMonthOf(days))}>{t`Tutto l’anno`}</Chip>
    </>
  );
}

export function OnlineOnlyChoice(): ReactNode {
  const [, change] = useQueryState();
  const { only } = useSalesBasis();
  return (
    <Chip pressed={only === 'online'} onClick={() => change({ only: only ? undefined : 'online', page: undefined })}>
      {t`Solo online`}
    </Chip>
  );
}

export function DatingChoice(): ReactNode {
  const [, change] = useQueryState();
  const isChosen = useSalesBasis().by === 'appointment';
  return (
    <Chip pressed={isChosen} onClick={() => change({ by: isChosen ? undefined : 'appointment', page: undefined })}>
      {t`Per data dell’appuntamento`}
    </Chip>
  );
}
