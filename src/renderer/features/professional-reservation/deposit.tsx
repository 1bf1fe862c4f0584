import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { TILL_METHODS, type TillMethod } from '#domain/till.ts';
import { api } from '#renderer/api/api.ts';
import { methodLabel } from '#renderer/entities/till/methods.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';

// What becomes of money taken for a visit that is then cancelled.

export type DepositChoice = '' | TillMethod | 'keep' | 'later';

export const depositOf = ({ till }: Reservation): number => till?.paid ?? 0;

export function DepositField({ amount, ...field }: FieldBinding<DepositChoice> & { amount: number }): ReactNode {
  const deposit = formatMoney(amount);
  const back = TILL_METHODS.map((value) => {
    const method = methodLabel(value);
    return { value, label: t`Li restituisco ora: ${method}` };
  });
  return (
    <RadioField<DepositChoice>
      {...field}
      label={t`Ha già pagato ${deposit}. Che cosa ne fai?`}
      options={[
        ...back,
        { value: 'later', label: t`Li restituirò: ricordamelo in Cassa` },
        { value: 'keep', label: t`Li trattengo` },
      ]}
    />
  );
}

/** Follows the cancellation, which stands even if this fails: the till then lists the deposit as still to give back. */
export async function settleDeposit(reservation: Reservation, choice: DepositChoice): Promise<void> {
  const [params, amount] = [{ id: reservation._id }, depositOf(reservation)];
  if (amount === 0 || choice === '' || choice === 'later') return;
  try {
    if (choice === 'keep') await api.call('POST /bills/:id/waiver', { params });
    else await api.call('POST /bills/:id/refunds', { params, body: { method: choice, amount } });
  } catch {
    toast(t`Non abbiamo registrato che cosa ne è dell’acconto: lo trovi in Cassa.`, 'warning');
  }
}
