import { DataTrending24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addMonths, daysOfMonth, monthBefore, monthOfDay } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { type Day, dayOf, type DayRange, type Month } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { KpiFigures } from '#renderer/entities/sales/kpi-figures.tsx';
import { salesPeriod } from '#renderer/entities/sales/period.ts';
import { SaleLinesTable } from '#renderer/entities/sales/sale-lines.tsx';
import { DayChart, ServiceChart } from '#renderer/entities/sales/sales-charts.tsx';
import { useMonth } from '#renderer/entities/sales/use-month.ts';
import type { MeProps } from '#renderer/entities/workspace/with-me.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { formatMoment, formatMonth } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Empty, Failed, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

/** A month still under way is set against as many days of the one before: against all of it, it would always lose. */
function comparisonFor(month: Month, today: Day): { days: DayRange; caption: string } {
  const before = addMonths(month, -1);
  const whole = daysOfMonth(before);
  const lastDay = monthBefore(today);
  if (monthOfDay(today) === month && lastDay < whole.lastDay && today < daysOfMonth(month).lastDay) {
    const until = formatMoment(lastDay, { day: 'numeric', month: 'long' });
    return { days: { ...whole, lastDay }, caption: t`A confronto con il mese scorso, fino al giorno ${until}` };
  }
  const name = formatMonth(before);
  return { days: whole, caption: t`A confronto con ${name}` };
}

export function MonthFigures({ me }: MeProps): ReactNode {
  const [, change] = useQueryState();
  const month = useMonth();
  const comparison = comparisonFor(month, dayOf(useNow()));
  const params = { userId: me.userId };
  const figures = useApi('GET /professionaldatas/:userId/kpi', { params, query: salesPeriod(daysOfMonth(month)) });
  const previous = useApi('GET /professionaldatas/:userId/kpi', { params, query: salesPeriod(comparison.days) });

  return (
    <Stack as="section" aria-label={t`I numeri del mese`}>
      <Row spread gap={1}>
        <MonthSwitcher month={month} onChange={(next) => change({ month: next })} />
        <small className="muted">{comparison.caption}</small>
      </Row>
      <Loaded query={figures}>
        {(kpi) => (
          <>
            <KpiFigures kpi={kpi} previous={previous.data} />
            {previous.isError && <Failed error={previous.error} retry={previous.refetch} />}
            {kpi.reservations === 0 ? (
              <Empty icon={<DataTrending24Regular />} title={t`Nessun servizio svolto in questo mese`}>
                {t`Una visita conta qui dopo che hai scansionato il codice QR del cliente.`}
              </Empty>
            ) : (
              <>
                <Card heading={t`Ricavo lordo per giorno`}>
                  <DayChart month={month} byDay={kpi.byDay} />
                </Card>
                <Card heading={t`Ricavo lordo per servizio`}>
                  <ServiceChart byService={kpi.byService} />
                </Card>
              </>
            )}
            {Object.values(kpi.lines).some(({ count }) => count > 0) && (
              <Card heading={t`Tutti gli incassi del mese`} gap={2}>
                <SaleLinesTable lines={kpi.lines} linkOf={(line) => withQuery(pages.sales, { month, line })} />
                {kpi.lines.unvalidated.count > 0 && (
                  <Notice>{t`Le visite non convalidate restano pagate, ma non contano nei ricavi qui sopra e non si possono recensire.`}</Notice>
                )}
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
