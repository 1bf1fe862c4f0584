import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Activity, BusinessFigures } from '#contract/models/sales.ts';
import { formatMoney, formatNumber } from '#renderer/ui/format.ts';
import { Change } from './kpi-figures.tsx';
import styles from './sales.module.css';

const percentOf = (part: number, whole: number): string =>
  whole === 0 ? '–' : `${formatNumber((part / whole) * 100, 1)}%`;

function activityFacts(activity: Activity): { label: string; figure: string; detail: string }[] {
  const { visits, noShows, newClients, returningClients, bookedMinutes, openMinutes } = activity;
  const [booked, open] = [formatNumber(bookedMinutes / 60, 1), formatNumber(openMinutes / 60, 1)];
  const expected = visits + noShows;
  return [
    { label: t`Clienti nuovi`, figure: formatNumber(newClients), detail: t`alla prima visita in agenda` },
    {
      label: t`Clienti di ritorno`,
      figure: formatNumber(returningClients),
      detail: t`già venuti prima di questo periodo`,
    },
    { label: t`Occupazione`, figure: percentOf(bookedMinutes, openMinutes), detail: t`${booked} ore su ${open}` },
    {
      label: t`Assenze`,
      figure: percentOf(noShows, expected),
      detail: plural(expected, { one: `${noShows} su # appuntamento`, other: `${noShows} su # appuntamenti` }),
    },
  ];
}

/** Everything taken and every visit, the first row beside the same figures of `previous`. */
export function WholeBusiness({
  figures,
  previous,
}: {
  figures: BusinessFigures;
  previous?: BusinessFigures;
}): ReactNode {
  const compared: [
    label: string,
    of: (figures: BusinessFigures) => number,
    format: typeof formatMoney,
    isCost?: true,
  ][] = [
    [t`Incassato`, ({ takings }) => takings.gross, formatMoney],
    [t`Commissioni`, ({ takings }) => takings.commission, formatMoney, true],
    [t`Netto`, ({ takings }) => takings.net, formatMoney],
    [t`Visite svolte`, ({ activity }) => activity.visits, formatNumber],
  ];
  return (
    <dl className={styles.figures}>
      {compared.map(([label, of, format, isCost]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{format(of(figures))}</dd>
          {previous && <Change value={of(figures)} before={of(previous)} format={format} isCost={isCost} />}
        </div>
      ))}
      {activityFacts(figures.activity).map(({ label, figure, detail }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{figure}</dd>
          <dd>
            <small className="muted">{detail}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
