import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Sale } from '#contract/models/sales.ts';
import { totalsOf } from '#domain/sale-amounts.ts';
import { sectionsOf } from '#domain/sale-labels.ts';
import { saleLineLabel } from '#renderer/entities/sales/sale-lines.tsx';
import { methodsOf } from '#renderer/entities/sales/sales-charts.tsx';
import { formatDate, formatMoney, formatTime } from '#renderer/ui/format.ts';
import styles from './paper.module.css';

const COLUMNS = ['price', 'discountAmount', 'refundAmount', 'couponFunded', 'gross', 'commission', 'net'] as const;
const TEXT_COLUMNS = 3;

/** Grouped as every other amount on the page is, which a plain Italian number under 10,000 is not. */
const bareAmount = (cents: number): string => formatMoney(cents).replace('€', '').trim();

function AmountCells({ of }: { of: Pick<Sale, (typeof COLUMNS)[number]> }): ReactNode {
  return COLUMNS.map((key) => (
    <td key={key} className={of[key] === 0 ? `${styles.amount} muted` : styles.amount}>
      {bareAmount(of[key])}
    </td>
  ));
}

function SumRow({ label, sales, className }: { label: string; sales: Sale[]; className?: string }): ReactNode {
  return (
    <tr className={className}>
      <th scope="row" colSpan={TEXT_COLUMNS}>
        {label}
      </th>
      <AmountCells of={totalsOf(sales)} />
    </tr>
  );
}

interface SalesTableProps {
  sales: Sale[];
  by: 'appointment' | 'payment';
  totalLabel: string;
}

export function SalesTable({ sales, by, totalLabel }: SalesTableProps): ReactNode {
  // A no-show marked in a later month moves none of these amounts.
  const shown = sales.filter((sale) => COLUMNS.some((key) => sale[key] !== 0));
  const groups = sectionsOf(shown, by).filter(({ rows }) => rows.length > 0);
  const dateOf = (sale: Sale): string => (by === 'payment' ? sale.paidAt : sale.from);
  return (
    <table className={`${styles.table} ${styles.sales}`}>
      <thead>
        <tr>
          <th scope="col">{by === 'payment' ? t`Pagamento` : t`Appuntamento`}</th>
          <th scope="col">{t`Cliente`}</th>
          <th scope="col">{t`Servizio`}</th>
          {[t`Prezzo`, t`Sconto`, t`Rimborso`, t`Coupon`, t`Lordo`, t`Commissione`, t`Netto`].map((heading) => (
            <th key={heading} scope="col" className={styles.amount}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {groups.map(({ label, rows }, section) => (
        <tbody key={section}>
          <tr className={styles.group}>
            <th scope="rowgroup" colSpan={TEXT_COLUMNS + COLUMNS.length}>
              {i18n._(label)}
            </th>
          </tr>
          {rows.map((sale, index) => (
            <tr key={index}>
              <td className={styles.tight}>
                {formatDate(dateOf(sale))} {formatTime(dateOf(sale))}
              </td>
              <td>{sale.clientName}</td>
              <td>
                {sale.serviceName}{' '}
                <span className="muted">
                  {[
                    ...(sale.packageId ? [saleLineLabel('package')] : []),
                    ...methodsOf(sale.byMethod).map(({ name }) => name),
                  ].join(', ')}
                </span>
              </td>
              <AmountCells of={sale} />
            </tr>
          ))}
          {groups.length > 1 && <SumRow label={t`Subtotale`} sales={rows} className={styles.subtotal} />}
        </tbody>
      ))}
      {/* Not a `tfoot`, which would repeat on every page. */}
      <tbody>
        <SumRow label={totalLabel} sales={sales} className={styles.total} />
      </tbody>
    </table>
  );
}
