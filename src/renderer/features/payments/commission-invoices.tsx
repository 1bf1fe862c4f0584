import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CommissionInvoice } from '#contract/models/commission.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { FileButton } from '#renderer/entities/invoice-file/invoice-files.tsx';
import { commissionTitle, signedTotal } from '#renderer/entities/seller/wording.ts';
import { formatDate, formatMoney, formatMonth } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { Paged, usePage } from './paged.tsx';
import styles from './payments.module.css';

function InvoiceRow({ invoice }: { invoice: CommissionInvoice }): ReactNode {
  const { _id: id, label, month, date, isAnnulled } = invoice;
  const [ofMonth, vat] = [formatMonth(month), formatMoney(invoice.vat)];
  const params = { id };
  return (
    <li className={styles.invoice}>
      <div>
        <strong>{t`Commissioni di ${ofMonth}`}</strong> {isAnnulled && <Pill>{t`Stornata`}</Pill>}
        <small className="muted">
          {[commissionTitle(invoice), formatDate(date), t`di cui IVA ${vat}`].join(' · ')}
        </small>
      </div>
      <strong className={styles.amount}>{formatMoney(signedTotal(invoice))}</strong>
      <Row gap={2}>
        <FileButton format="PDF" label={label} read={() => api.call('GET /commission-invoices/:id/pdf', { params })} />
        <FileButton format="XML" label={label} read={() => api.call('GET /commission-invoices/:id/xml', { params })} />
      </Row>
    </li>
  );
}

export function CommissionInvoices(): ReactNode {
  const query = useApiList('GET /commission-invoices', { query: { page: usePage() } }, { keepPrevious: true });
  return (
    <>
      {Boolean(query.data?.total) && (
        <p className="muted">{t`Le nostre fatture per le commissioni, IVA inclusa e tolti i coupon. Non c’è nulla da pagare: le abbiamo già trattenute dagli incassi.`}</p>
      )}
      <Paged
        query={query}
        empty={
          <Empty
            title={t`Ancora nessuna fattura`}
          >{t`Qui trovi le fatture che emettiamo per le commissioni, a mese finito.`}</Empty>
        }
        row={(invoice) => <InvoiceRow key={invoice._id} invoice={invoice} />}
      />
    </>
  );
}
