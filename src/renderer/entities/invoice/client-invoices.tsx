import { DocumentText24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { monthsBefore } from '#domain/calendar.ts';
import { dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { InvoiceRows } from './invoice-rows.tsx';
import { InvoiceTotals } from './invoice-totals.tsx';
import { StillToInvoice } from './still-to-invoice.tsx';

/** A client's takings of the last year that lack an invoice, and all their documents. */
export function ClientInvoices({ clientId }: { clientId: string }): ReactNode {
  const [address, change] = useQueryState();
  const page = Number(address.get('page')) || 1;
  const today = dayOf(useNow());
  const invoices = useApiList('GET /invoices', { query: { clientId, page } }, { keepPrevious: true });
  return (
    <>
      <Loaded query={invoices}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <Empty icon={<DocumentText24Regular />} title={t`Ancora nessuna fattura`}>
                {t`Si emette con un clic da una visita o da un pacchetto pagati.`}
              </Empty>
            </Card>
          ) : (
            <>
              <InvoiceTotals search={{ clientId }} />
              <InvoiceRows invoices={items} nameless />
              <Pager isInSection page={page} total={total} onChange={(next) => change({ page: next })} />
            </>
          )
        }
      </Loaded>
      <StillToInvoice days={{ firstDay: monthsBefore(today, 11), lastDay: today }} clientId={clientId} />
    </>
  );
}
