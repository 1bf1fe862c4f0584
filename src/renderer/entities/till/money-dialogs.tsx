import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Money } from '#contract/endpoints/till.ts';
import type { Bill, TillPayment } from '#contract/models/till.ts';
import { monthOf } from '#domain/calendar.ts';
import type { TillMethod } from '#domain/till.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { AnnulmentWarning, RefundWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDate, formatMoney } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { MoneyForm } from './money-form.tsx';
import styles from './till.module.css';

export interface BillDialogProps {
  bill: Bill;
  onClose: () => void;
}

const stated = (payment?: TillPayment): TillMethod => (!payment || payment.method === 'shop' ? 'cash' : payment.method);

/** Money mostly goes back the way it came. */
export const lastMethodOf = ({ payments }: Bill): TillMethod => stated(payments.findLast(({ amount }) => amount > 0));

export async function takePayment({ _id: id, kind }: Pick<Bill, '_id' | 'kind'>, body: Money): Promise<void> {
  const route = kind === 'visit' ? 'POST /reservations/:id/payments' : 'POST /packages/:id/payments';
  await api.call(route, { params: { id }, body });
}

export function leftToPay(cents: number): string | undefined {
  const left = formatMoney(cents);
  return cents > 0 ? t`Restano da pagare ${left}.` : undefined;
}

/** In another tab, or here with an answer that was lost. */
function ChangedMeanwhile({ bill }: { bill: Bill }): ReactNode {
  const [paidAtFirst] = useState(bill.paid);
  if (bill.paid === paidAtFirst) return null;
  const paid = formatMoney(bill.paid);
  const isSettled = bill.owed === 0 && bill.paid > paidAtFirst;
  return (
    <Notice tone="warning">
      {isSettled ? t`Nel frattempo è stato saldato.` : t`Nel frattempo il conto è cambiato: risultano pagati ${paid}.`}
    </Notice>
  );
}

export function TakeDialog({ bill, onClose }: BillDialogProps): ReactNode {
  async function take(money: Money): Promise<void> {
    await takePayment(bill, money);
    const amount = formatMoney(money.amount);
    toast(t`Hai incassato ${amount}`);
    onClose();
  }
  return (
    <Modal title={t`Registra un pagamento`} onClose={onClose}>
      <ChangedMeanwhile bill={bill} />
      <MoneyForm
        initial={{ method: lastMethodOf(bill), amount: bill.owed }}
        most={bill.owed}
        action={(amount) => t`Incassa ${amount}`}
        consequence={(amount) => (bill.standing === 'missed' ? undefined : leftToPay(bill.owed - amount))}
        onSubmit={take}
        onCancel={onClose}
      />
    </Modal>
  );
}

export function GiveBackDialog({ bill, onClose }: BillDialogProps): ReactNode {
  async function giveBack(body: Money): Promise<void> {
    await api.call('POST /bills/:id/refunds', { params: { id: bill._id }, body });
    const amount = formatMoney(body.amount);
    toast(t`Hai restituito ${amount}`);
    onClose();
  }
  return (
    <Modal title={t`Restituisci denaro`} onClose={onClose}>
      <ChangedMeanwhile bill={bill} />
      <MoneyForm
        initial={{ method: lastMethodOf(bill), amount: bill.owed < 0 ? -bill.owed : bill.paid }}
        most={bill.kind === 'package' ? -bill.owed : bill.paid}
        action={(amount) => t`Restituisci ${amount}`}
        consequence={(amount) => (
          <>
            {bill.standing === 'ahead' && bill.owed >= 0
              ? t`Esce dalla cassa di oggi, e torna da pagare.`
              : t`Esce dalla cassa di oggi, e non diventa un debito del cliente.`}
            <RefundWarning saleId={bill._id} amount={amount} />
          </>
        )}
        onSubmit={giveBack}
        onCancel={onClose}
      />
    </Modal>
  );
}

export function CorrectDialog({ bill, payment, onClose }: BillDialogProps & { payment: TillPayment }): ReactNode {
  const [isVoiding, setVoiding] = useState(false);
  const params = { id: payment._id };
  const size = Math.abs(payment.amount);
  const [amount, day] = [formatMoney(size), formatDate(payment.paidAt)];
  const dating =
    monthOf(Date.parse(payment.paidAt)) === monthOf(useNow())
      ? t`Cambia la cassa del ${day}.`
      : t`Il suo mese è chiuso: la correzione conta nella cassa di oggi.`;
  const others = bill.payments.filter(({ _id }) => _id !== payment._id);
  const consequence = (cents: number, method: TillMethod): ReactNode => (
    <>
      {dating}
      {payment.amount > 0 ? (
        <AnnulmentWarning saleId={bill._id} after={[...others, { ...payment, method, amount: cents }]} />
      ) : (
        <RefundWarning saleId={bill._id} amount={cents - size} />
      )}
    </>
  );
  if (isVoiding) {
    return (
      <ConfirmDialog
        title={t`Eliminare il movimento?`}
        confirmLabel={t`Elimina`}
        danger
        onConfirm={() => api.call('DELETE /till-payments/:id', { params })}
        onClose={onClose}
      >
        {payment.amount > 0 ? t`I ${amount} risulteranno mai incassati.` : t`I ${amount} risulteranno mai restituiti.`}{' '}
        {consequence(0, stated(payment))}
      </ConfirmDialog>
    );
  }
  return (
    <Modal title={t`Correggi il movimento`} onClose={onClose}>
      <MoneyForm
        initial={{ method: stated(payment), amount: size }}
        most={size + (payment.amount > 0 ? Math.max(0, bill.owed) : bill.paid)}
        action={() => t`Salva`}
        consequence={consequence}
        onSubmit={(body) => api.call('PUT /till-payments/:id', { params, body }).then(onClose)}
        onCancel={onClose}
      >
        <Button appearance="subtle" className={styles.danger} onClick={() => setVoiding(true)}>{t`Elimina`}</Button>
      </MoneyForm>
    </Modal>
  );
}
