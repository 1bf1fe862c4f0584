import { CheckmarkCircle24Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { addDays, addMonths, daysOfMonth, monthOf } from '#domain/calendar.ts';
import { DAYS_TO_ISSUE } from '#domain/invoices/deadline.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { periodOfDays } from '#domain/sales-period.ts';
import type { Day, Month } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { InvoiceMonth } from '#renderer/entities/invoice-batch/invoice-month.tsx';
import { UninvoicedRows } from '#renderer/entities/invoice/uninvoiced-rows.tsx';
import { useBillingProfile } from '#renderer/entities/invoice/use-profile.ts';
import { useMonth } from '#renderer/entities/sales/use-month.ts';
import { ButtonLink, Chip } from '#renderer/ui/buttons.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { formatMonth } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

/** A new month opens empty, just as the last one's invoices fall due. */
function LeftBehind({ month, since }: { month: Month; since: Day }): ReactNode {
  const { firstDay, lastDay } = daysOfMonth(month);
  const period = periodOfDays({ firstDay: since > firstDay ? since : firstDay, lastDay });
  const left = useApiList('GET /invoicing', { query: { period, limit: 1 } }, { enabled: since <= lastDay });
  const [count, name] = [left.data?.total ?? 0, formatMonth(month)];
  return (
    count > 0 && (
      <Notice tone="warning" action={<ButtonLink to={withQuery(pages.uninvoiced, { month })}>{t`Vedi`}</ButtonLink>}>
        {plural(count, {
          one: `Resta # incasso di ${name} senza fattura.`,
          other: `Restano # incassi di ${name} senza fattura.`,
        })}
      </Notice>
    )
  );
}

/** What was taken before invoicing began here has most likely had its invoice elsewhere, and would bury what is due. */
function useSinceSetUp(month: Month, since: Day | null | undefined): { period: string; earlier: number } {
  const { firstDay, lastDay } = daysOfMonth(month);
  const start = since && since > firstDay && since <= lastDay ? since : firstDay;
  const before = useApiList(
    'GET /invoicing',
    { query: { period: periodOfDays({ firstDay, lastDay: addDays(start, -1) }), limit: 1 } },
    { enabled: start > firstDay },
  );
  return { period: periodOfDays({ firstDay: start, lastDay }), earlier: before.data?.total ?? 0 };
}

export default function UninvoicedPage(): ReactNode {
  const [address, change] = useQueryState();
  const [month, thisMonth, since] = [useMonth(), monthOf(useNow()), useBillingProfile().data?.since];
  const page = Number(address.get('page')) || 1;
  const { period, earlier } = useSinceSetUp(month, since);
  const showsEarlier = address.has('earlier');
  const sales = useApiList('GET /invoicing', { query: { period: showsEarlier ? month : period, page } });
  const lastPage = Math.max(1, Math.ceil((sales.data?.total ?? Infinity) / PAGE_SIZE.default));
  useEffect(() => {
    // The last of the last page was invoiced.
    if (page > lastPage) change({ page: lastPage });
  });
  return (
    <Page
      title={t`Da emettere`}
      lead={t`Gli incassi senza fattura. Va emessa entro ${DAYS_TO_ISSUE} giorni dal pagamento.`}
    >
      <Row spread>
        <MonthSwitcher month={month} max={thisMonth} onChange={(next) => change({ month: next, page: undefined })} />
        <InvoiceMonth month={month} />
      </Row>
      {since && <LeftBehind month={addMonths(month, -1)} since={since} />}
      {earlier > 0 && (
        <Row>
          <Chip
            pressed={showsEarlier}
            onClick={() => change({ earlier: showsEarlier ? undefined : 1, page: undefined })}
          >
            {t`Anche i precedenti · ${earlier}`}
          </Chip>
        </Row>
      )}
      <Loaded query={sales} rows={6}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <Empty icon={<CheckmarkCircle24Regular />} title={t`Niente da fatturare`}>
                {t`Quando incassi una visita o un pacchetto, li trovi qui finché non hanno la fattura.`}
              </Empty>
            </Card>
          ) : (
            <Stack gap={3}>
              <output className="muted">{plural(total, { one: '# incasso', other: '# incassi' })}</output>
              <UninvoicedRows sales={items} />
              <Pager page={page} total={total} onChange={(next) => change({ page: next })} />
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}
