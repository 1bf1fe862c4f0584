import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Invoice } from '#contract/models/invoice.ts';
import { dayFirst } from '#domain/calendar.ts';
import { api } from '#renderer/api/api.ts';
import { PdfButton } from '#renderer/entities/invoice-file/invoice-files.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import styles from './billing-details.module.css';

/** An item of a customer's list of invoices and credit notes. `children` are further lines. */
export function DocumentItem({ invoice, children }: { invoice: Invoice; children?: ReactNode }): ReactNode {
  const { kind, label, total, isAnnulled } = invoice;
  const [date, amount] = [dayFirst(invoice.date, '/'), formatMoney(total)];
  return (
    <li className={styles.line}>
      <div>
        <Row gap={2}>
          <strong>{kind === 'invoice' ? t`Fattura ${label}` : t`Nota di credito ${label}`}</strong>
          {isAnnulled && <Pill>{t`Stornata`}</Pill>}
        </Row>
        <small>
          {date} · {kind === 'invoice' ? amount : `−${amount}`}
        </small>
        {children}
      </div>
      <PdfButton invoice={invoice} />
    </li>
  );
}

/** Those of a year of payment, or all. */
export async function saveOwnInvoices(year?: number): Promise<void> {
  const file = await api.call('GET /expenses/export.zip', { query: { year: year?.toString() } });
  saveFile(file.name, file);
}

export function AllPdfsButton({ year, children }: { year?: number; children: string }): ReactNode {
  const download = useMutation({ mutationFn: () => saveOwnInvoices(year) });
  return (
    <ActionButton
      appearance="secondary"
      icon={<ArrowDownload20Regular />}
      busy={download.isPending}
      onClick={() => download.mutate()}
    >
      {children}
    </ActionButton>
  );
}
