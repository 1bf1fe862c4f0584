import { ArrowDown12Filled, ArrowUp12Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Kpi } from '#domain/kpi.ts';
import { formatMoney, formatNumber } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './sales.module.css';

export function Change({
  value,
  before,
  format,
  isCost,
}: {
  value: number;
  before: number;
  format: (value: number) => string;
  /** Its rise is no good news. */
  isCost?: boolean;
}): ReactNode {
  const earlier = format(before);
  const percent = before > 0 ? ((value - before) / before) * 100 : 0;
  return (
    <dd className={styles.change}>
      {percent !== 0 && (
        <Pill tone={isCost ? undefined : percent > 0 ? 'success' : 'accent'}>
          {percent > 0 ? <ArrowUp12Filled /> : <ArrowDown12Filled />}
          {percent > 0 ? '+' : '−'}
          {formatNumber(Math.abs(percent), 1)}%
        </Pill>
      )}
      <small className="muted">{t`prima: ${earlier}`}</small>
    </dd>
  );
}

/** The figures of the paid, performed services, each beside the same figure of `previous`. */
export function KpiFigures({ kpi, previous }: { kpi: Kpi; previous?: Kpi }): ReactNode {
  const figures = [
    { name: 'netRevenue', label: t`Ricavo netto`, format: formatMoney },
    { name: 'revenue', label: t`Ricavo lordo`, format: formatMoney },
    { name: 'reservations', label: t`Prenotazioni svolte`, format: formatNumber },
    { name: 'averageServiceCost', label: t`Prezzo medio`, format: formatMoney },
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, label, format }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{format(kpi[name])}</dd>
          {previous && <Change value={kpi[name]} before={previous[name]} format={format} />}
        </div>
      ))}
      <div className={styles.strip}>
        <dt>{t`Servizio più venduto`}</dt>
        <dd>{kpi.bestSeller ?? '–'}</dd>
      </div>
    </dl>
  );
}
