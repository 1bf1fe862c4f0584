import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { periodOfDays, salesFileName } from '#domain/sales-period.ts';
import { useApi } from '#renderer/api/queries.ts';
import {
  daysQuery,
  firstMonthOf,
  formatDays,
  isOneMonth,
  salesPeriod,
  useSalesDays,
} from '#renderer/entities/sales/period.ts';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { PrintButtons } from './paper.tsx';
import { Report } from './report.tsx';

export default function ReportPage(): ReactNode {
  const [address, change] = useQueryState();
  const days = useSalesDays();
  const by = address.get('by') === 'payment' ? 'payment' : 'appointment';
  const query = { ...salesPeriod(days), by } as const;
  const me = useMe();
  const sales = useApi('GET /sales', { query });
  const kpi = useApi(
    'GET /professionaldatas/:userId/kpi',
    { params: { userId: me.data?.userId ?? '' }, query },
    { enabled: me.data !== undefined },
  );
  const waitingFor = [me, sales].find(({ data }) => !data) ?? kpi;
  const facts = me.data && sales.data && kpi.data && { me: me.data, sales: sales.data, kpi: kpi.data };

  return (
    <Page
      title={isOneMonth(days) ? t`Report del mese` : t`Report del periodo`}
      back={withQuery(pages.sales, daysQuery(days))}
      actions={<PrintButtons fileName={salesFileName(periodOfDays(days), by, 'pdf')} ready={facts !== undefined} />}
    >
      <Row spread>
        {isOneMonth(days) ? (
          <MonthSwitcher
            month={firstMonthOf(days)}
            onChange={(next) => change({ month: next, timestampGte: undefined, timestampLte: undefined })}
          />
        ) : (
          <h2 className="sentence">{formatDays(days)}</h2>
        )}
        <Row gap={2}>
          <Chip
            pressed={by === 'appointment'}
            onClick={() => change({ by: undefined })}
          >{t`Data dell’appuntamento`}</Chip>
          <Chip pressed={by === 'payment'} onClick={() => change({ by: 'payment' })}>{t`Data di pagamento`}</Chip>
        </Row>
      </Row>
      <Loaded<unknown> query={waitingFor} rows={6}>
        {() => facts && <Report {...facts} days={days} by={by} />}
      </Loaded>
    </Page>
  );
}
