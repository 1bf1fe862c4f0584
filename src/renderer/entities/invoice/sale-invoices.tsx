import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { InvoicedSale } from '#contract/models/invoice.ts';
import { api } from '#renderer/api/api.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { DeadlinePill } from './deadline-pill.tsx';
import { InvoiceRows } from './invoice-rows.tsx';
import styles from './invoice.module.css';
import { IssueButtons } from './issue-buttons.tsx';
import { useIsInvoicing } from './use-profile.ts';

function Elsewhere({ sale }: { sale: InvoicedSale }): ReactNode {
  const undo = useMutation({
    mutationFn: () => api.call('DELETE /invoicing/:id/elsewhere', { params: { id: sale._id } }),
  });
  const amount = formatMoney(sale.elsewhere);
  return (
    <Row gap={1} spread>
      <span className="muted">{t`Fatturati altrove: ${amount}`}</span>
      <Button appearance="subtle" size="small" className="no-print" onClick={() => undo.mutate()}>
        {t`Non è così`}
      </Button>
    </Row>
  );
}

interface SaleInvoicesProps {
  /** The reservation's or the package's id. */
  saleId: string;
  /** It has had a payment. If that was voided, its documents are still there. */
  hasPayments: boolean;
}

/** The documents of a visit or a package, and the button for what is on none. */
export function SaleInvoices({ saleId, hasPayments }: SaleInvoicesProps): ReactNode {
  const enabled = useIsInvoicing();
  const documents = useWholeList('GET /invoices', { query: { saleId } }, { enabled });
  const standing = useApi('GET /invoicing/:id', { params: { id: saleId } }, { enabled: enabled && hasPayments });
  const [invoices, sale] = [documents.data ?? [], hasPayments ? standing.data : undefined];
  if (useIsOffline())
    return enabled && hasPayments && <small className="muted">{t`Per la fattura serve la connessione.`}</small>;
  if (hasPayments && !(sale && documents.data) && (documents.isError || standing.isError))
    return <small className="muted">{t`Ora non riusciamo a dirti se è fatturato.`}</small>;
  if (!enabled) return null;
  const rest = formatMoney(sale?.toInvoice ?? 0);
  return (
    <Stack as="section" gap={2} aria-label={t`Fatture`} tabIndex={-1} className={styles.ofSale}>
      {invoices.length > 0 && <InvoiceRows invoices={invoices.toReversed()} nameless />}
      {sale && sale.elsewhere > 0 && <Elsewhere sale={sale} />}
      {sale && sale.toInvoice > 0 && (
        <>
          {invoices.length > 0 && <span className="muted">{t`Restano da fatturare ${rest}.`}</span>}
          <span className={styles.detail}>
            <DeadlinePill sale={sale} />
          </span>
          <IssueButtons sale={sale} />
          {sale.isAwaited && sale.lacksDetails && (
            <small className="muted">{t`La emettiamo appena ci sono codice fiscale e indirizzo.`}</small>
          )}
        </>
      )}
    </Stack>
  );
}
