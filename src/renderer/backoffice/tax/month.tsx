import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CommissionBooks } from '#contract/models/backoffice/tax.ts';
import { monthOf } from '#domain/calendar.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { None } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { MonthSwitcher } from '#renderer/ui/calendar/month-switcher.tsx';
import { formatMoney, formatNumber } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { Document } from './documents.tsx';
import { Download } from './download.tsx';
import { Figures } from './figures.tsx';

function whyNone({ month, firstMonth, isClosed, fees }: CommissionBooks): string {
  if (!firstMonth) return t`Premura non fattura ancora le commissioni`;
  if (month < firstMonth) return t`Questo mese viene prima di quello da cui Premura fattura.`;
  if (!isClosed) return t`Le fatture di un mese nascono appena è finito.`;
  return fees === 0 ? t`In questo mese non ci sono commissioni.` : t`Le fatture di questo mese non sono ancora emesse.`;
}

/** The documents of one month's commission, whatever their dates. */
export function CommissionMonth({ books }: { books: CommissionBooks }): ReactNode {
  const [, change] = useQueryState();
  const { month, isClosed, fees, issued } = books;
  const query = { month };
  const documents = useApiList(
    'GET /backoffice/commission-invoices',
    { query: { ...usePaging(), month } },
    { keepPrevious: true },
  );
  return (
    <>
      <Row spread>
        <MonthSwitcher
          month={month}
          max={monthOf(useNow())}
          onChange={(next) => change({ month: next, page: undefined })}
        />
        <Download
          read={() => api.call('GET /backoffice/commission-register.xlsx', { query })}
        >{t`Registro per data di emissione`}</Download>
      </Row>
      {isClosed && (
        <Figures
          of={[
            [t`Fatturato`, formatMoney(issued.total)],
            [t`Di cui IVA`, formatMoney(issued.vat)],
            [t`Professionisti`, formatNumber(issued.count)],
            [t`Non fatturato qui`, formatMoney(fees - issued.total)],
          ]}
        />
      )}
      <Paged query={documents} empty={<None>{whyNone(books)}</None>}>
        {(invoice) => <Document key={invoice._id} invoice={invoice} />}
      </Paged>
    </>
  );
}
