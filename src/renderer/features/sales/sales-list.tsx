import { Receipt24Regular } from '@fluentui/react-icons';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Sale } from '#contract/models/sales.ts';
import { type Takings, tallyOf } from '#domain/kpi.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { ROW_KIND_LABELS } from '#domain/sale-labels.ts';
import type { Basis } from '#renderer/entities/sales/period.ts';
import { saleLineLabel } from '#renderer/entities/sales/sale-lines.tsx';
import { methodsOf } from '#renderer/entities/sales/sales-charts.tsx';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { formatMoment, formatMoney, formatTime } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import styles from './sales.module.css';

export function NoSales({ isFiltered }: { isFiltered: boolean }): ReactNode {
  return (
    <Empty
      icon={<Receipt24Regular />}
      title={isFiltered ? t`Nessuna vendita con questi filtri` : t`Nessun incasso in questo periodo`}
    >
      {isFiltered
        ? t`Prova a toglierne qualcuno, o a cambiare periodo.`
        : t`Qui trovi ciò che i clienti pagano online e ciò che registri in cassa.`}
    </Empty>
  );
}

function Amounts({ gross, commission, net }: Takings): ReactNode {
  return (
    <>
      <td className={styles.detail}>{formatMoney(gross)}</td>
      <td className={styles.detail}>{formatMoney(commission)}</td>
      <td>
        <strong>{formatMoney(net)}</strong>
      </td>
    </>
  );
}

/** What sets a row apart from a visit that was paid and done. */
function remarkOn({ kind, line }: Sale): string | null {
  if (kind !== 'sale') return i18n._(ROW_KIND_LABELS[kind]);
  return line === 'performed' || line === 'direct' ? null : saleLineLabel(line);
}

function SaleRow({ sale, by }: { sale: Sale; by: Basis['by'] }): ReactNode {
  const { reservationId, clientId, clientName, serviceName, line, kind, refundAmount } = sale;
  const date = by === 'payment' ? sale.paidAt : sale.from;
  const refund = formatMoney(refundAmount);
  const remark = remarkOn(sale);
  // The other rows with a refund say so by their name.
  const standsWithRefund = refundAmount > 0 && kind === 'sale' && line !== 'lateCancellation' && line !== 'refunded';
  return (
    <tr>
      <th scope="row">
        <Link to={reservationId ? pages.reservation(reservationId) : pages.client(clientId)} className={styles.sale}>
          <Avatar name={clientName} size={36} />
          <span>
            <strong>{serviceName}</strong> {remark && <Pill>{remark}</Pill>}{' '}
            {standsWithRefund && <Pill tone="warning">{t`Rimborso di ${refund}`}</Pill>}
            <small className="muted">
              {clientName} · {formatMoment(date, { weekday: 'short', day: 'numeric', month: 'short' })},{' '}
              {formatTime(date)}
              {methodsOf(sale.byMethod).map(({ name }) => ` · ${name}`)}
            </small>
          </span>
        </Link>
      </th>
      <Amounts {...sale} />
    </tr>
  );
}

/** One page of the sales, under the sum of them all. */
export function SalesList({ sales, by }: { sales: Sale[]; by: Basis['by'] }): ReactNode {
  const [query, change] = useQueryState();
  const size = PAGE_SIZE.default;
  const page = Math.min(Math.max(1, Math.trunc(Number(query.get('page'))) || 1), Math.ceil(sales.length / size));
  const count = sales.length;
  return (
    <>
      <div className={styles.sales}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Servizio`}</th>
              <th scope="col" className={styles.detail}>{t`Lordo`}</th>
              <th scope="col" className={styles.detail}>{t`Commissione`}</th>
              <th scope="col">{t`Netto`}</th>
            </tr>
          </thead>
          <tbody>
            <tr className={styles.sum}>
              <th scope="row">{plural(count, { one: 'Totale di # voce', other: 'Totale di # voci' })}</th>
              <Amounts {...tallyOf(sales)} />
            </tr>
            {sales.slice((page - 1) * size, page * size).map((sale, index) => (
              <SaleRow key={index} sale={sale} by={by} />
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} total={count} onChange={(next) => change({ page: next })} />
    </>
  );
}
