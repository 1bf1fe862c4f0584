import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { IssuedCommission } from '#contract/models/backoffice/tax.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { dotted, Item, Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { FileButton } from '#renderer/entities/invoice-file/invoice-files.tsx';
import { commissionTitle, signedTotal } from '#renderer/entities/seller/wording.ts';
import { formatDate, formatMoney, formatMonth } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';

function CorrectDialog({ invoice: { _id: id, label, total } }: { invoice: IssuedCommission }): ReactNode {
  const euros = formatMoney(total);
  return (
    <ReasonDialog
      keepAs={`correct-commission-${id}`}
      title={t`Riemettere la fattura ${label}?`}
      confirmLabel={t`Storna e riemetti`}
      danger
      send={(reason) =>
        api.call('POST /backoffice/commission-invoices/:id/correction', { params: { id }, body: { reason } })
      }
      doneText={t`Fattura stornata e riemessa`}
    >
      <p>{t`Una nota di credito di ${euros} la annulla, e una nuova fattura dello stesso importo prende i dati fiscali di oggi: correggili prima. Tutte e due entrano nel prossimo zip per SdI.`}</p>
    </ReasonDialog>
  );
}

function Files({ of: { _id: id, label } }: { of: IssuedCommission }): ReactNode {
  const file = (format: 'pdf' | 'xml'): Promise<File> =>
    api.call(`GET /backoffice/commission-invoices/:id/${format}`, { params: { id } });
  return (
    <>
      <FileButton appearance="subtle" format="PDF" label={label} read={() => file('pdf')} />
      <FileButton appearance="subtle" format="XML" label={label} read={() => file('xml')} />
    </>
  );
}

function detailOf(invoice: IssuedCommission): string {
  const { date, isTransmitted } = invoice;
  return dotted(commissionTitle(invoice), formatDate(date), !isTransmitted && t`da trasmettere`);
}

/** A row of a list that has many professionals. */
export function Document({ invoice }: { invoice: IssuedCommission }): ReactNode {
  return (
    <Item
      title={<Link to={pages.account(invoice.accountId)}>{invoice.name}</Link>}
      detail={detailOf(invoice)}
      amount={signedTotal(invoice)}
      aside={
        <>
          {invoice.isAnnulled && <Pill>{t`Stornata`}</Pill>}
          <Files of={invoice} />
        </>
      }
    />
  );
}

function OfAccount({ invoice }: { invoice: IssuedCommission }): ReactNode {
  const { _id: id, kind, label, month, isAnnulled } = invoice;
  const ofMonth = formatMonth(month);
  return (
    <Item
      title={t`Commissioni di ${ofMonth}`}
      detail={detailOf(invoice)}
      amount={signedTotal(invoice)}
      aside={isAnnulled && <Pill>{t`Stornata`}</Pill>}
    >
      <Row gap={1}>
        <Files of={invoice} />
        {kind === 'invoice' && !isAnnulled && (
          <Opens
            action="correct"
            on={id}
            appearance="subtle"
            aria-label={t`Riemetti la fattura ${label}`}
          >{t`Riemetti`}</Opens>
        )}
      </Row>
    </Item>
  );
}

/** One account's, if it has any. They are mended here, beside the details that they take. */
export function InvoicesTo({ id }: { id: string }): ReactNode {
  const query = useApiList(
    'GET /backoffice/commission-invoices',
    { query: { ...usePaging('invoices'), of: id } },
    { keepPrevious: true },
  );
  if (query.isPending || query.data?.total === 0) return null;
  return (
    <Section title={t`Fatture delle commissioni`}>
      <Paged query={query} name="invoices" empty={null}>
        {(invoice) => <OfAccount key={invoice._id} invoice={invoice} />}
      </Paged>
      <OpenedOn action="correct" among={query.data?.items}>
        {(invoice) => <CorrectDialog invoice={invoice} />}
      </OpenedOn>
    </Section>
  );
}
