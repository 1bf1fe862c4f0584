import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Invoice } from '#contract/models/invoice.ts';
import type { TillPayment } from '#contract/models/till.ts';
import { leftOf, statesMoreThan } from '#domain/invoices/due.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { dayOfMoment, formatMoney } from '#renderer/ui/format.ts';
import styles from './invoice.module.css';
import { useIsInvoicing } from './use-profile.ts';

// What a change to a sale's money will do to its invoices, said before it is made. Each fits inside a paragraph.

function useOpenInvoices(saleId: string): Invoice[] {
  const query = { saleId };
  const { data = [] } = useWholeList('GET /invoices', { query }, { enabled: useIsInvoicing() });
  return data.filter((each) => each.kind === 'invoice' && leftOf(each) > 0);
}

const leftOfAll = (invoices: Invoice[]): number => invoices.reduce((sum, each) => sum + leftOf(each), 0);

/** Offline a sale's invoices are not known. */
function Unchecked(): ReactNode {
  return (
    useIsInvoicing() && (
      <span
        className={styles.warning}
      >{t`Se è già fatturato, al ritorno della rete può seguire una nota di credito.`}</span>
    )
  );
}

export function RefundWarning({ saleId, amount: refund }: { saleId: string; amount: number }): ReactNode {
  const invoiced = leftOfAll(useOpenInvoices(saleId));
  const sale = useApi('GET /invoicing/:id', { params: { id: saleId } }, { enabled: invoiced > 0 }).data;
  // A refund comes first off what is on no invoice of ours.
  const credit = sale ? Math.min(invoiced, refund - sale.toInvoice - sale.elsewhere) : 0;
  const amount = formatMoney(credit);
  if (useIsOffline()) return refund > 0 && <Unchecked />;
  return (
    credit > 0 && (
      <span className={styles.warning}>{t`Con il rimborso emettiamo una nota di credito di ${amount}.`}</span>
    )
  );
}

interface AnnulmentWarningProps {
  saleId: string;
  /** The payments as they will be. Without it they stay, and the client or the service changes. */
  after?: Pick<TillPayment, 'method' | 'amount' | 'paidAt'>[];
}

export function AnnulmentWarning({ saleId, after }: AnnulmentWarningProps): ReactNode {
  const paid = after
    ?.filter(({ amount }) => amount > 0)
    .map(({ method, amount, paidAt }) => ({ method, amount, day: dayOfMoment(paidAt) }));
  const untrue = useOpenInvoices(saleId).filter(({ payments }) => !paid || statesMoreThan(payments, paid));
  if (useIsOffline()) return <Unchecked />;
  return untrue.map((invoice) => {
    const [{ label }, amount] = [invoice, formatMoney(leftOf(invoice))];
    return (
      <span key={invoice._id} className={styles.warning}>
        {t`Storniamo la fattura ${label} con una nota di credito di ${amount}.`}{' '}
        {paid?.length !== 0 && t`Quello che resta pagato va su una fattura nuova.`}
      </span>
    );
  });
}

/** For many refunds at once. */
export function RefundsWarning(): ReactNode {
  return useIsInvoicing() && <small className="muted">{t`Ai rimborsi già fatturati segue la nota di credito.`}</small>;
}
