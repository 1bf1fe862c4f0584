import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { periodOfDays, salesFileName } from '#domain/sales-period.ts';
import { useApi } from '#renderer/api/queries.ts';
import { DatingChoice, OnlineOnlyChoice, PeriodChoice } from '#renderer/entities/sales/period-choices.tsx';
import { daysQuery, isOneMonth, salesPeriod, useSalesBasis, useSalesDays } from '#renderer/entities/sales/period.ts';
import { Unavailable, useIsBeyondCopy } from '#renderer/entities/sync/unavailable.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { PrintButtons } from './paper.tsx';
import { Report } from './report.tsx';

export default function ReportPage(): ReactNode {
  const days = useSalesDays();
  const basis = useSalesBasis();
  const period = salesPeriod(days);
  const me = useMe();
  const sales = useApi('GET /sales', { query: { ...period, ...basis } });
  const activity = useApi('GET /sales/activity', { query: period });
  const isBeyond = useIsBeyondCopy(sales, activity);
  const waitingFor = [me, sales].find(({ data }) => !data) ?? activity;
  const facts = me.data && sales.data && activity.data && { me: me.data, sales: sales.data, activity: activity.data };

  return (
    <Page
      title={isOneMonth(days) ? t`Report del mese` : t`Report del periodo`}
      back={withQuery(pages.sales, { ...daysQuery(days), ...basis })}
      actions={
        <PrintButtons
          fileName={salesFileName(periodOfDays(days), basis, 'pdf')}
          ready={facts !== undefined && !isBeyond}
        />
      }
    >
      <Row gap={2} className="no-print">
        <PeriodChoice />
        <OnlineOnlyChoice />
        <DatingChoice />
      </Row>
      {isBeyond ? (
        <Unavailable>{t`Offline ci sono solo i report di questo mese e del precedente.`}</Unavailable>
      ) : (
        <Loaded<unknown> query={waitingFor} rows={6}>
          {() => facts && <Report {...facts} {...basis} days={days} />}
        </Loaded>
      )}
    </Page>
  );
}
