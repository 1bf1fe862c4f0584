import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Figures } from '#contract/models/backoffice/figures.ts';
import { addMonths, monthOf } from '#domain/calendar.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import wideStyles from '#renderer/backoffice/parts/figures.module.css';
import { Sums } from '#renderer/backoffice/parts/sums.tsx';
import { Change } from '#renderer/entities/sales/kpi-figures.tsx';
import styles from '#renderer/entities/sales/sales.module.css';
import { useMonth } from '#renderer/entities/sales/use-month.ts';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

function Headline({ figures, before }: { figures: Figures; before?: Figures }): ReactNode {
  const labels = [
    ['earned', t`Resta a Premura`],
    ['taken', t`Pagato dai clienti`],
    ['sent', t`Inviato ai professionisti`],
    ['refunded', t`Rimborsato ai clienti`],
  ] as const;
  return (
    <dl className={`${styles.figures} ${wideStyles.figures}`}>
      {labels.map(([name, label]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{formatMoney(figures[name])}</dd>
          {before && <Change value={figures[name]} before={before[name]} format={formatMoney} />}
        </div>
      ))}
    </dl>
  );
}

function Breakdown({ figures, isOver }: { figures: Figures; isOver: boolean }): ReactNode {
  const { commission, coupons, writtenOff, disputeFees, disputeLosses, earned, opening, closing } = figures;
  const balances = ({ held, refundsDue, disputed, owed }: Figures['closing']): ReactNode => (
    <Sums
      lines={[
        [t`Da inviare ai professionisti`, held],
        [t`Rimborsi non ancora arrivati`, refundsDue],
        [t`Trattenuto dalle banche`, disputed],
        [t`Debiti dei professionisti`, owed],
      ]}
    />
  );
  return (
    <>
      <Card as="section" heading={t`Che cosa resta a Premura`}>
        <Sums
          lines={[
            [t`Commissioni, tolte quelle rimborsate`, commission],
            [t`Coupon`, -coupons],
            [t`Debiti chiusi`, -writtenOff],
            [t`Spese delle contestazioni`, -disputeFees],
            [t`Contestazioni di somme già rimborsate`, -disputeLosses],
          ]}
          total={[t`Resta a Premura`, earned]}
        />
        <small className="muted">{t`Le tariffe di Stripe sui pagamenti non sono comprese.`}</small>
      </Card>
      <Grid>
        <Card as="section" heading={t`In sospeso a inizio mese`}>
          {balances(opening)}
        </Card>
        <Card as="section" heading={isOver ? t`In sospeso a fine mese` : t`In sospeso oggi`}>
          {balances(closing)}
        </Card>
      </Grid>
    </>
  );
}

export function FiguresPage(): ReactNode {
  const [, change] = useQueryState();
  const [month, present] = [useMonth(), monthOf(useNow())];
  const figures = useApi('GET /backoffice/figures', { query: { month } });
  const isOver = month < present;
  // Part of a month says nothing beside a whole one.
  const before = useApi('GET /backoffice/figures', { query: { month: addMonths(month, -1) } }, { enabled: isOver });
  return (
    <Page
      title={t`Conti del mese`}
      lead={t`I pagamenti con carta, contati nel giorno in cui il denaro si è mosso.`}
      width="wide"
      actions={<MonthSwitcher month={month} max={present} onChange={(next) => change({ month: next })} />}
    >
      <Loaded query={figures}>
        {(loaded) => (
          <>
            <Headline figures={loaded} before={isOver ? before.data : undefined} />
            <Breakdown figures={loaded} isOver={isOver} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
