import { Button } from '@fluentui/react-components';
import { Edit16Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Bill, TillPayment } from '#contract/models/till.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { LoadedRecord, UnsettledNotice } from '#renderer/entities/conflict/unsettled.tsx';
import { SaleInvoices } from '#renderer/entities/invoice/sale-invoices.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDate, formatMoney } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { methodLabel } from './methods.tsx';
import { type BillDialogProps, CorrectDialog, GiveBackDialog, TakeDialog } from './money-dialogs.tsx';
import styles from './till.module.css';

function WaiveDialog({ bill: { _id: id, owed, clientName }, onClose }: BillDialogProps): ReactNode {
  const amount = formatMoney(Math.abs(owed));
  return (
    <ConfirmDialog
      title={owed > 0 ? t`Abbuonare ${amount}?` : t`Trattenere ${amount}?`}
      confirmLabel={owed > 0 ? t`Abbuona` : t`Trattieni`}
      onConfirm={() => api.call('POST /bills/:id/waiver', { params: { id } })}
      onClose={onClose}
    >
      {owed > 0 ? t`${clientName} non ti dovrà più questa somma.` : t`La somma resta nei tuoi incassi.`}
    </ConfirmDialog>
  );
}

function balanceOf({ standing, owed, paid }: Bill): [label: string, cents: number] {
  if (owed < 0) return [t`Da restituire`, -owed];
  return owed > 0 && (standing === 'due' || standing === 'ahead') ? [t`Da incassare`, owed] : [t`Incassato`, paid];
}

function Line({ label, cents, children }: { label: ReactNode; cents: number; children?: ReactNode }): ReactNode {
  return (
    <li>
      <span>{label}</span>
      {children}
      <span className={styles.amount}>{formatMoney(cents)}</span>
    </li>
  );
}

function PaymentLine({ payment, onCorrect }: { payment: TillPayment; onCorrect: () => void }): ReactNode {
  const [method, day, amount] = [methodLabel(payment.method), formatDate(payment.paidAt), formatMoney(payment.amount)];
  const label = (
    <>
      {payment.amount > 0 ? method : t`Restituiti: ${method}`} <small>{day}</small> <WaitingMark id={payment._id} />
    </>
  );
  return (
    <Line label={label} cents={payment.amount}>
      <Button
        appearance="subtle"
        size="small"
        className="no-print"
        icon={<Edit16Regular />}
        aria-label={t`Correggi ${amount}, ${method}, ${day}`}
        onClick={onCorrect}
      />
    </Line>
  );
}

const DIALOGS = { take: TakeDialog, giveBack: GiveBackDialog, waive: WaiveDialog };

/** A visit's or a package's payments, with all that can be done to them. */
export function BillDetails({ bill, children }: { bill: Bill; children?: ReactNode }): ReactNode {
  const { _id: id, kind, standing, price, paid, waived, owed, payments } = bill;
  const [asking, setAsking] = useState<keyof typeof DIALOGS>();
  const [corrected, setCorrected] = useState<TillPayment>();
  const list = useRef<HTMLUListElement>(null);
  // Each button goes once it has done its work, and would take the keyboard's focus with it.
  function fromList(act: () => void): void {
    list.current?.focus();
    act();
  }
  const ask = (dialog: keyof typeof DIALOGS): void => fromList(() => setAsking(dialog));
  const restore = useMutation({ mutationFn: () => api.call('DELETE /bills/:id/waiver', { params: { id } }) });
  const Dialog = asking && DIALOGS[asking];
  const [label, cents] = balanceOf(bill);
  const takeLabel = { ahead: t`Incassa in anticipo`, due: t`Incassa`, missed: t`Fai pagare l’assenza`, cancelled: '' };
  return (
    <Stack gap={3}>
      <ul ref={list} className={styles.bill} tabIndex={-1}>
        <Line label={standing === 'cancelled' ? t`Prezzo (annullato)` : t`Prezzo`} cents={price} />
        {payments.map((payment) => (
          <PaymentLine key={payment._id} payment={payment} onCorrect={() => fromList(() => setCorrected(payment))} />
        ))}
        {waived !== 0 && (
          <Line label={waived > 0 ? t`Abbuonati` : t`Trattenuti`} cents={Math.abs(waived)}>
            <Button appearance="subtle" size="small" className="no-print" onClick={() => fromList(restore.mutate)}>
              {t`Ripristina`}
            </Button>
          </Line>
        )}
        <Line label={label} cents={cents} />
      </ul>
      <Row gap={2} className={`${styles.billActions} no-print`}>
        {owed > 0 && standing !== 'cancelled' && (
          <Button appearance={standing === 'due' ? 'primary' : 'secondary'} onClick={() => ask('take')}>
            {takeLabel[standing]}
          </Button>
        )}
        {(kind === 'visit' ? paid > 0 : owed < 0) && (
          <Button appearance={owed < 0 ? 'primary' : 'subtle'} onClick={() => ask('giveBack')}>{t`Restituisci`}</Button>
        )}
        {((owed > 0 && standing === 'due') || (owed < 0 && standing !== 'ahead')) && (
          <Button appearance="subtle" onClick={() => ask('waive')}>
            {owed > 0 ? t`Abbuona` : t`Trattieni`}
          </Button>
        )}
        {children}
      </Row>
      <SaleInvoices saleId={id} hasPayments={payments.length > 0} />
      {Dialog && <Dialog bill={bill} onClose={() => setAsking(undefined)} />}
      {corrected && <CorrectDialog bill={bill} payment={corrected} onClose={() => setCorrected(undefined)} />}
    </Stack>
  );
}

/** What was sold, and when. */
export function billSubject({ kind, serviceName, at }: Bill): string {
  const day = formatDate(at);
  return kind === 'package' ? t`Pacchetto ${serviceName}, ${day}` : `${serviceName}, ${day}`;
}

function BillHeading({ bill, onLeave }: { bill: Bill; onLeave: () => void }): ReactNode {
  const { _id, kind, clientId, clientName } = bill;
  return (
    <Stack gap={0} className={styles.heading}>
      <strong>{clientName}</strong>
      <span className="muted">{billSubject(bill)}</span>
      <Row>
        {kind === 'visit' && <Link to={pages.reservation(_id)} onClick={onLeave}>{t`Appuntamento`}</Link>}
        {clientId && <Link to={pages.client(clientId)} onClick={onLeave}>{t`Scheda cliente`}</Link>}
      </Row>
    </Stack>
  );
}

/** By the reservation's or the package's id. */
export function BillDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <Modal title={t`Pagamenti`} onClose={onClose}>
      <LoadedRecord id={id} query={useApi('GET /bills/:id', { params: { id } })} rows={2}>
        {(bill) => (
          <>
            <BillHeading bill={bill} onLeave={onClose} />
            <UnsettledNotice place={['ids', id]} />
            <BillDetails bill={bill} />
          </>
        )}
      </LoadedRecord>
    </Modal>
  );
}
