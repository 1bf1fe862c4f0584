import { Receipt20Regular, Receipt24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Invoice } from '#contract/models/invoice.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { daysOfMonth, monthOf } from '#domain/calendar.ts';
import { can, LIFE_CYCLE } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { isProblem } from '#domain/problems.ts';
import { readMonth } from '#domain/readers.ts';
import { boundsOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { DocumentItem } from '#renderer/entities/billing-details/own-documents.tsx';
import { ReservationCard } from '#renderer/entities/reservation/reservation-card.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { AwaitedNotices } from './awaited-notices.tsx';
import styles from './invoices.module.css';

/** Its own page asks how it went, or leads to its case. */
const awaitsTheirWord = (reservation: Reservation, now: number): boolean =>
  reservation.state === 'confirmed' && now >= Date.parse(reservation.to);

function Documents({ invoices }: { invoices: Invoice[] }): ReactNode {
  if (invoices.length === 0) return null;
  return (
    <Stack as="ul" gap={2} className={styles.ofPurchase}>
      {invoices.map((invoice) => (
        <DocumentItem key={invoice._id} invoice={invoice} />
      ))}
    </Stack>
  );
}

export default function PurchasesPage(): ReactNode {
  const now = useNow();
  const [query, setQuery] = useQueryState();
  const asked = readMonth(query.get('month') ?? '');
  const month = isProblem(asked) ? monthOf(now) : asked.value;
  const { from, to } = boundsOf(daysOfMonth(month));
  const purchases = useWholeList('GET /reservations', {
    query: {
      'from.$gte': new Date(from).toISOString(),
      'to.$lte': new Date(to).toISOString(),
      'performedService.isPayed': 'true',
      sort: '-from',
    },
  });
  const invoices = useApi('GET /visit-invoices', { query: { month } }).data ?? [];

  return (
    <Page
      title={t`Servizi acquistati`}
      lead={t`Aprine uno per raccontare com’è andata.`}
      back={pages.menu}
      actions={<ButtonLink to={pages.ownInvoices} icon={<Receipt20Regular />}>{t`Le tue fatture`}</ButtonLink>}
    >
      <AwaitedNotices />
      <MonthSwitcher month={month} onChange={(next) => setQuery({ month: next })} />
      <Loaded query={purchases}>
        {(list) =>
          list.length === 0 ? (
            <Empty
              icon={<Receipt24Regular />}
              title={t`Nessun acquisto in questo mese`}
              action={<ButtonLink to={pages.home} appearance="primary">{t`Cerca un professionista`}</ButtonLink>}
            >{t`Sfoglia gli altri mesi, o prenota il prossimo appuntamento.`}</Empty>
          ) : (
            <Stack as="ul" gap={3}>
              {list.map((reservation) => (
                <li key={reservation._id}>
                  <ReservationCard
                    reservation={reservation}
                    to={
                      LIFE_CYCLE.review.from.includes(reservation.state) && !awaitsTheirWord(reservation, now)
                        ? pages.review(reservation.performedServiceId)
                        : undefined
                    }
                  >
                    {can('review', reservation, now) && <Pill tone="warning">{t`Da recensire`}</Pill>}
                    {reservation.reviewId && <Pill tone="success">{t`Recensito`}</Pill>}
                    <strong style={{ marginInlineStart: 'auto' }}>{formatMoney(reservation.total)}</strong>
                  </ReservationCard>
                  <Documents invoices={invoices.filter(({ reservationId }) => reservationId === reservation._id)} />
                </li>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}
