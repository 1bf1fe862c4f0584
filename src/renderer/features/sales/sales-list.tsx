import { Receipt24Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Sale } from '#contract/models/sales.ts';
import { type Takings, tallyOf } from '#domain/kpi.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { saleLineLabel } from '#renderer/entities/sales/sale-lines.tsx';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { formatMoment, formatMoney, formatTime } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import styles from './sales.module.css';

export function NoSales({ isFiltered, action }: { isFiltered: boolean; action: ReactNode }): ReactNode {
  return (
    <Empty
      icon={<Receipt24Regular />}
      title={isFiltered ? t`Nessuna vendita con questi filtri` : t`Nessun servizio svolto in questo mese`}
      action={action}
    >
      {isFiltered
        ? t`Prova a toglierne qualcuno, o a cambiare periodo.`
        : t`Una visita conta qui dopo che hai scansionato il codice QR del cliente.`}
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

function SaleRow({ sale }: { sale: Sale }): ReactNode {
  const { reservationId, clientName, serviceName, from, line, refundAmount } = sale;
  const refund = formatMoney(refundAmount);
  // The other lines with a refund say so by their name.
  const standsWithRefund = refundAmount > 0 && line !== 'lateCancellation' && line !== 'refunded';
  return (
    <tr>
      <th scope="row">
        <Link to={pages.reservation(reservationId)} className={styles.sale}>
          <Avatar name={clientName} size={36} />
          <span>
            <strong>{serviceName}</strong> {line !== 'performed' && <Pill>{saleLineLabel(line)}</Pill>}{' '}
            {standsWithRefund && <Pill tone="warning">{t`Rimborso di ${refund}`}</Pill>}
            <small className="muted">
              {clientName} · {formatMoment(from, { weekday: 'short', day: 'numeric', month: 'short' })},{' '}
              {formatTime(from)}
            </small>
          </span>
        </Link>
      </th>
      <Amounts {...sale} />
    </tr>
  );
}

/** One page of the sales, under the sum of them all. */
export function SalesList({ sales }: { sales: Sale[] }): ReactNode {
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
              <th scope="row">{plural(count, { one: 'Totale di # vendita', other: 'Totale di # vendite' })}</th>
              <Amounts {...tallyOf(sales)} />
            </tr>
            {sales.slice((page - 1) * size, page * size).map((sale) => (
              <SaleRow key={sale.reservationId} sale={sale} />
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} total={count} onChange={(next) => change({ page: next })} />
    </>
  );
}
