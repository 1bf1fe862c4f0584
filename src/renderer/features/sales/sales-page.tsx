import { Filter20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { SalesExports } from '#renderer/entities/sales-export/sales-exports.tsx';
import {
  daysQuery,
  firstMonthOf,
  formatDays,
  isOneMonth,
  salesPeriod,
  useSalesDays,
} from '#renderer/entities/sales/period.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { matching, useFilters } from './filters.ts';
import { NoSales, SalesList } from './sales-list.tsx';
import styles from './sales.module.css';
import { UnmarkedNotice } from './unmarked-notice.tsx';

export default function SalesPage(): ReactNode {
  const [, change] = useQueryState();
  const filters = useFilters();
  const days = useSalesDays();
  const month = firstMonthOf(days);
  const sales = useApi('GET /sales', { query: salesPeriod(days) });
  const count = Object.values(filters).filter(Boolean).length;
  const { timestampGte, timestampLte, ...others } = filters;
  const isNarrowed = Object.values(others).some(Boolean);
  const clear = count > 0 && (
    <ButtonLink to={withQuery(pages.sales, { month })} replace appearance="subtle">{t`Togli i filtri`}</ButtonLink>
  );

  return (
    <Page
      title={t`Le tue vendite`}
      lead={t`I servizi pagati e svolti, mese per mese.`}
      width="wide"
      actions={<SalesExports days={days} />}
    >
      <Row spread gap={0} className={styles.controls}>
        {timestampGte || timestampLte ? (
          <h2 className="sentence">{formatDays(days)}</h2>
        ) : (
          <MonthSwitcher month={month} onChange={(next) => change({ month: next, page: undefined })} />
        )}
        <Row gap={2}>
          {clear}
          <ButtonLink
            to={withQuery(pages.salesFilters, { month, ...filters })}
            appearance={count > 0 ? 'primary' : 'secondary'}
            icon={<Filter20Regular />}
          >
            {count > 0 ? t`Filtri (${count})` : t`Filtri`}
          </ButtonLink>
        </Row>
      </Row>
      {!isNarrowed && <UnmarkedNotice days={days} />}
      <Loaded query={sales}>
        {(all) => {
          const shown = matching(all, filters).toReversed();
          const showAll = all.length > 0 && (
            <ButtonLink
              to={withQuery(pages.sales, { ...daysQuery(days), line: 'all' })}
              replace
            >{t`Mostra tutti gli incassi`}</ButtonLink>
          );
          if (shown.length === 0) return <NoSales isFiltered={count > 0} action={showAll} />;
          const more = isNarrowed ? 0 : all.length - shown.length;
          return (
            <>
              <SalesList sales={shown} />
              {more > 0 && (
                <Notice
                  title={
                    isOneMonth(days)
                      ? plural(more, { one: 'Questo mese ha un’altra voce', other: 'Questo mese ha altre # voci' })
                      : plural(more, {
                          one: 'Questo periodo ha un’altra voce',
                          other: 'Questo periodo ha altre # voci',
                        })
                  }
                  action={showAll}
                >{t`Prenotazioni dirette, assenze, annullamenti e visite non ancora convalidate si contano a parte.`}</Notice>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
