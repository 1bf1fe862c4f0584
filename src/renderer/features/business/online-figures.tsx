import { DataTrending24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import type { DayRange } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';
import { KpiFigures } from '#renderer/entities/sales/kpi-figures.tsx';
import { daysQuery, isOneMonth, salesPeriod } from '#renderer/entities/sales/period.ts';
import { SaleLinesTable } from '#renderer/entities/sales/sale-lines.tsx';
import { BarChart, TimeChart } from '#renderer/entities/sales/sales-charts.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Empty, Failed, Loaded } from '#renderer/ui/states.tsx';

/** The visits that were paid online and validated, by the day of the appointment. */
export function OnlineFigures({
  userId,
  days,
  before,
}: {
  userId: string;
  days: DayRange;
  before: DayRange;
}): ReactNode {
  const params = { userId };
  const figures = useApi('GET /professionaldatas/:userId/kpi', { params, query: salesPeriod(days) });
  const previous = useApi('GET /professionaldatas/:userId/kpi', { params, query: salesPeriod(before) });
  const overTime = isOneMonth(days) ? t`Ricavo lordo per giorno` : t`Ricavo lordo per mese`;
  return (
    <Loaded query={figures}>
      {(kpi) => (
        <>
          <KpiFigures kpi={kpi} previous={previous.data} />
          {previous.isError && <Failed error={previous.error} retry={previous.refetch} />}
          {kpi.reservations === 0 ? (
            <Empty icon={<DataTrending24Regular />} title={t`Nessun servizio pagato online e svolto`}>
              {t`Una visita conta qui dopo che hai scansionato il codice QR del cliente.`}
            </Empty>
          ) : (
            <>
              <Card heading={overTime}>
                <TimeChart label={overTime} days={days} byDay={kpi.byDay} />
              </Card>
              <Card heading={t`Ricavo lordo per servizio`}>
                <BarChart label={t`Ricavo lordo per servizio`} bars={kpi.byService} />
              </Card>
            </>
          )}
          <Card heading={t`Gli incassi online, per data dell’appuntamento`} gap={2}>
            <SaleLinesTable
              lines={kpi.lines}
              only="online"
              linkOf={(line) => withQuery(pages.sales, { ...daysQuery(days), by: 'appointment', only: 'online', line })}
            />
            {kpi.lines.unvalidated.count > 0 && (
              <Notice>{t`Le visite non convalidate restano pagate, ma non contano nei ricavi qui sopra e non si possono recensire.`}</Notice>
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}
