import { Filter20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { SalesExports } from '#renderer/entities/sales-export/sales-exports.tsx';
import { DatingChoice, OnlineOnlyChoice, PeriodChoice } from '#renderer/entities/sales/period-choices.tsx';
import {
  firstMonthOf,
  isWholeYear,
  salesPeriod,
  useSalesBasis,
  useSalesDays,
} from '#renderer/entities/sales/period.ts';
import { UnmarkedNotice } from '#renderer/entities/sales/unmarked-notice.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { matching, useFilters } from './filters.ts';
import { NoSales, SalesList } from './sales-list.tsx';
import styles from './sales.module.css';

export default function SalesPage(): ReactNode {
  const filters = useFilters();
  const days = useSalesDays();
  const basis = useSalesBasis();
  const unfiltered = { month: firstMonthOf(days), ...basis };
  const sales = useApi('GET /sales', { query: { ...salesPeriod(days), ...basis } });
  const { timestampGte: _first, timestampLte: _last, ...narrowing } = filters;
  const count = Object.values(isWholeYear(days) ? narrowing : filters).filter(Boolean).length;

  return (
    <Page
      title={t`Le tue vendite`}
      lead={
        basis.by === 'payment'
          ? t`Ogni incasso e ogni rimborso, nel giorno in cui è avvenuto.`
          : t`Ogni vendita nel giorno del suo appuntamento, con i suoi rimborsi.`
      }
      width="wide"
      actions={<SalesExports days={days} basis={basis} />}
    >
      <Row gap={2} className={styles.controls}>
        <PeriodChoice />
        <OnlineOnlyChoice />
        <DatingChoice />
        {count > 0 && (
          <ButtonLink
            to={withQuery(pages.sales, unfiltered)}
            replace
            appearance="subtle"
          >{t`Togli i filtri`}</ButtonLink>
        )}
        <ButtonLink
          to={withQuery(pages.salesFilters, { ...unfiltered, ...filters })}
          appearance={count > 0 ? 'primary' : 'secondary'}
          icon={<Filter20Regular />}
        >
          {count > 0 ? t`Filtri (${count})` : t`Filtri`}
        </ButtonLink>
      </Row>
      {!basis.only && !Object.values(narrowing).some(Boolean) && <UnmarkedNotice days={days} />}
      <Loaded query={sales}>
        {(all) => {
          const shown = matching(all, filters).toReversed();
          return shown.length === 0 ? <NoSales isFiltered={count > 0} /> : <SalesList sales={shown} by={basis.by} />;
        }}
      </Loaded>
    </Page>
  );
}
