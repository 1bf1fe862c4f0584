import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Invoice } from '#contract/models/invoice.ts';
import { leftOf } from '#domain/invoices/due.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { PdfButton, PrintButton, XmlButton } from '#renderer/entities/invoice-file/invoice-files.tsx';
import { StickerForm } from '#renderer/entities/invoice-file/sticker-form.tsx';
import { TsStatus } from '#renderer/entities/sistema-ts/ts-status.tsx';
import { formatDate } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { InvoiceParts } from './invoice-parts.tsx';
import { CreditPill, InvoiceRows } from './invoice-rows.tsx';
import styles from './invoice.module.css';
import { issuedText, saleIdOf } from './invoicing.ts';
import { AnnulDialog, CorrectDialog } from './mend-dialogs.tsx';
import { paymentsText, titleOf } from './wording.ts';

function Heading({ invoice }: { invoice: Invoice }): ReactNode {
  const { clientName, date, description, payments } = invoice;
  const paid = paymentsText(payments);
  return (
    <Stack gap={1} className={styles.head}>
      <Row spread gap={2}>
        <strong>{clientName}</strong>
        <span className={styles.detail}>
          <CreditPill invoice={invoice} />
          <span className="muted">{formatDate(date)}</span>
        </span>
      </Row>
      <span>{description}</span>
      {paid && <small className="muted">{t`Pagamento: ${paid}`}</small>}
    </Stack>
  );
}

const isOpen = (invoice: Invoice): boolean => invoice.kind === 'invoice' && leftOf(invoice) > 0;

function NowHealthCare({ invoice }: { invoice: Invoice }): ReactNode {
  const sale = useApi('GET /invoicing/:id', { params: { id: saleIdOf(invoice) } }).data;
  return (
    sale?.isServiceHealthCare && (
      <Notice tone="warning">{t`Questo servizio ora è una prestazione sanitaria. Se lo era già, non caricare l’XML: correggi la fattura.`}</Notice>
    )
  );
}

/** The other documents of the same visit or package: credit notes, and what took an annulled invoice's place. */
function Related({ invoice }: { invoice: Invoice }): ReactNode {
  const { data = [] } = useWholeList('GET /invoices', { query: { saleId: saleIdOf(invoice) } });
  const others = data.filter(({ _id }) => _id !== invoice._id).toReversed();
  return (
    others.length > 0 && (
      <Stack as="section" gap={2}>
        <h3>{t`Documenti collegati`}</h3>
        <InvoiceRows invoices={others} nameless />
      </Stack>
    )
  );
}

function Links({ invoice, onLeave }: { invoice: Invoice; onLeave: () => void }): ReactNode {
  const { reservationId, packageId, clientId } = invoice;
  return (
    <Row>
      {reservationId && <Link to={pages.reservation(reservationId)} onClick={onLeave}>{t`Appuntamento`}</Link>}
      {packageId && <Link to={pages.clientPackage(packageId)} onClick={onLeave}>{t`Pacchetto`}</Link>}
      {clientId && <Link to={pages.client(clientId)} onClick={onLeave}>{t`Scheda cliente`}</Link>}
    </Row>
  );
}

const MENDS = { correct: CorrectDialog, annul: AnnulDialog };

interface InvoiceDialogProps {
  id: string;
  /** It has just been issued. */
  isNew?: boolean;
  onClose: () => void;
}

/** An invoice or a credit note, as its professional sees it. */
export function InvoiceDialog({ id, isNew, onClose }: InvoiceDialogProps): ReactNode {
  const [mending, mend] = useState<keyof typeof MENDS>();
  const query = useApi('GET /invoices/:id', { params: { id } });
  const Mend = mending && MENDS[mending];
  return (
    <Modal title={query.data ? titleOf(query.data) : t`Fattura`} onClose={onClose}>
      <Loaded query={query}>
        {(invoice) => (
          <>
            {isNew && <Notice tone="success">{issuedText(invoice.kind)}</Notice>}
            {invoice.hasXml && isOpen(invoice) && <NowHealthCare invoice={invoice} />}
            <Heading invoice={invoice} />
            <InvoiceParts parts={invoice} />
            <Row spread gap={2}>
              <Row gap={2}>
                <PrintButton invoice={invoice} appearance="primary" />
                <PdfButton invoice={invoice} />
                <XmlButton invoice={invoice} />
              </Row>
              {isOpen(invoice) && (
                <Row gap={1}>
                  <Button appearance="subtle" onClick={() => mend('correct')}>{t`Correggi`}</Button>
                  <Button appearance="subtle" className={styles.danger} onClick={() => mend('annul')}>
                    {t`Storna`}
                  </Button>
                </Row>
              )}
            </Row>
            {invoice.hasXml && (
              <small className="muted">
                {t`Premura non invia nulla allo SdI: l’XML lo carichi tu.`}{' '}
                <Link to={pages.accountant} onClick={onClose}>{t`Vai agli XML`}</Link>
              </small>
            )}
            <TsStatus invoice={invoice} />
            <StickerForm invoice={invoice} />
            <Related invoice={invoice} />
            <Links invoice={invoice} onLeave={onClose} />
            {Mend && <Mend invoice={invoice} onClose={() => mend(undefined)} />}
          </>
        )}
      </Loaded>
    </Modal>
  );
}
