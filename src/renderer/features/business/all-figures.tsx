import { DataTrending24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import type { DayRange } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';
import { WholeBusiness } from '#renderer/entities/sales/business-figures.tsx';
import { daysQuery, isOneMonth, salesPeriod } from '#renderer/entities/sales/period.ts';
import { BarChart, methodsOf, TimeChart } from '#renderer/entities/sales/sales-charts.tsx';
import { UnmarkedNotice } from '#renderer/entities/sales/unmarked-notice.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Grid, Row } from '#renderer/ui/layout.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Empty, Failed, Loaded } from '#renderer/ui/states.tsx';

/** Everything taken, by the day it was paid. */
export function AllFigures({ days, before }: { days: DayRange; before: DayRange }): ReactNode {
  const current = useApi('GET /sales/figures', { query: { ...salesPeriod(days), by: 'payment' } });
  const previous = useApi('GET /sales/figures', { query: { ...salesPeriod(before), by: 'payment' } });
  const overTime = isOneMonth(days) ? t`Incassi per giorno` : t`Incassi per mese`;
  return (
    <Loaded query={current}>
      {({ takings, activity }) => (
        <>
          <WholeBusiness figures={{ takings, activity }} previous={previous.data} />
          {previous.isError && <Failed error={previous.error} retry={previous.refetch} />}
          {isOneMonth(days) && <UnmarkedNotice days={days} />}
          {takings.byDay.length === 0 ? (
            <Empty icon={<DataTrending24Regular />} title={t`Nessun incasso in questo periodo`}>
              {t`Qui conta tutto ciò che incassi, online e in studio, nel giorno in cui viene pagato.`}
            </Empty>
          ) : (
            <>
              <Card heading={overTime}>
                <TimeChart label={overTime} days={days} byDay={takings.byDay} />
              </Card>
              <Grid>
                <Card heading={t`Incassi per metodo`}>
                  <BarChart label={t`Incassi per metodo`} bars={methodsOf(takings.byMethod)} />
                </Card>
                <Card heading={t`Incassi per servizio`}>
                  <BarChart label={t`Incassi per servizio`} bars={takings.byService} />
                </Card>
              </Grid>
              <Row>
                <ButtonLink to={withQuery(pages.sales, daysQuery(days))}>{t`Vedi gli incassi uno per uno`}</ButtonLink>
              </Row>
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
