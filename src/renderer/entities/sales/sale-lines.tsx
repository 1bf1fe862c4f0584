import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Kpi, type Tally, tallyOf } from '#domain/kpi.ts';
import { SALE_LINE_LABELS } from '#domain/sale-labels.ts';
import { isOnline, SALE_LINES, type SaleLine } from '#domain/sales.ts';
import { formatMoney, formatNumber } from '#renderer/ui/format.ts';
import styles from './sales.module.css';

export const saleLineLabel = (line: SaleLine): string => i18n._(SALE_LINE_LABELS[line]);

function Cells({ count, gross, commission, net }: Tally): ReactNode {
  return (
    <>
      <td>{formatNumber(count)}</td>
      <td className={styles.detail}>{formatMoney(gross)}</td>
      <td className={styles.detail}>{formatMoney(commission)}</td>
      <td>{formatMoney(net)}</td>
    </>
  );
}

/** Each kind of takings that there was on its own line, and their sum. With `linkOf`, a line leads to its sales. */
export function SaleLinesTable({
  lines,
  only,
  linkOf,
}: {
  lines: Kpi['lines'];
  only?: 'online';
  linkOf?: (line: SaleLine) => string;
}): ReactNode {
  const shown = SALE_LINES.filter((line) => lines[line].count > 0 && (!only || isOnline(line)));
  const all = shown.map((line) => lines[line]);
  return (
    <table className={styles.lines}>
      <thead>
        <tr>
          <th scope="col">{t`Voce`}</th>
          <th scope="col">{t`Numero`}</th>
          <th scope="col" className={styles.detail}>{t`Lordo`}</th>
          <th scope="col" className={styles.detail}>{t`Commissione`}</th>
          <th scope="col">{t`Netto`}</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((line) => (
          <tr key={line}>
            <th scope="row">{linkOf ? <Link to={linkOf(line)}>{saleLineLabel(line)}</Link> : saleLineLabel(line)}</th>
            <Cells {...lines[line]} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t`Totale`}</th>
          <Cells {...tallyOf(all)} count={all.reduce((sum, { count }) => sum + count, 0)} />
        </tr>
      </tfoot>
    </table>
  );
}
