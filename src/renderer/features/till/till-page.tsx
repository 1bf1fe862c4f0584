import { Print20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import * as pages from '#domain/pages.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { StillToInvoice } from '#renderer/entities/invoice/still-to-invoice.tsx';
import { TillPackages } from '#renderer/entities/package/till-packages.tsx';
import { LoadedFromCopy } from '#renderer/entities/sync/unavailable.tsx';
import { BillDialog } from '#renderer/entities/till/bill-details.tsx';
import { BillList, useOpenBills } from '#renderer/entities/till/open-bills.tsx';
import { useSellsPackages } from '#renderer/entities/workspace/tools.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate, formatDay, formatMoney } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { DayPicker } from './day-picker.tsx';
import { Takings } from './takings.tsx';
import styles from './till.module.css';

function Owing({ onOpen }: { onOpen: (id: string) => void }): ReactNode {
  const { query, pager } = useOpenBills();
  return (
    <Stack as="section" gap={3} aria-label={t`Da incassare`}>
      <Row spread className={styles.head}>
        <h2>{t`Da incassare`}</h2>
        {query.data && <strong className={styles.amount}>{formatMoney(query.data.owed)}</strong>}
      </Row>
      <Loaded query={query} rows={2}>
        {({ bills, count }) =>
          count === 0 ? (
            <p className="muted">{t`Nessuno ti deve nulla. Qui trovi chi deve ancora pagare.`}</p>
          ) : (
            <>
              <BillList bills={bills} onOpen={onOpen} />
              {pager}
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

export default function TillPage(): ReactNode {
  const [address, change] = useQueryState();
  const [opened, open] = useState<string>();
  const today = dayOf(useNow());
  const day = queryDay(address.get('day')) ?? today;
  const sellsPackages = useSellsPackages();
  const takings = useApi('GET /till', { query: { day } });
  return (
    <Page
      title={t`Cassa`}
      width="wide"
      actions={
        <ButtonLink to={withQuery(pages.tillClosing, { day: formatDate(day) })} icon={<Print20Regular />}>
          {t`Chiusura del giorno`}
        </ButtonLink>
      }
    >
      <div className={styles.columns}>
        <Stack as="section" gap={3} aria-label={t`Incassi del giorno`}>
          <Row spread className={styles.head}>
            <h2 className="sentence" aria-live="polite">
              {formatDay(day)}
            </h2>
            <DayPicker
              day={day}
              today={today}
              onChange={(next) => change({ day: next === today ? undefined : formatDate(next) })}
            />
          </Row>
          <LoadedFromCopy beyond={t`Offline ci sono solo gli incassi dell’ultima settimana.`} query={takings}>
            {(loaded) => <Takings takings={loaded} onOpen={open} />}
          </LoadedFromCopy>
        </Stack>
        <Stack gap={5} className={styles.pending}>
          <Owing onOpen={open} />
          {sellsPackages && <TillPackages />}
        </Stack>
        <StillToInvoice days={singleDay(day)} />
      </div>
      {opened && <BillDialog id={opened} onClose={() => open(undefined)} />}
    </Page>
  );
}
