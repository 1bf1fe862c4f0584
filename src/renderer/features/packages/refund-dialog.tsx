import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Package } from '#contract/models/package.ts';
import type { Bill } from '#contract/models/till.ts';
import { readEuros } from '#domain/money.ts';
import { returnTerms } from '#domain/packages.ts';
import { readWholeNumber } from '#domain/readers.ts';
import type { TillMethod } from '#domain/till.ts';
import { api } from '#renderer/api/api.ts';
import { isLost } from '#renderer/api/write-keys.ts';
import { RefundWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { valueIn } from '#renderer/entities/package/use-sale-form.ts';
import { MethodField } from '#renderer/entities/till/methods.tsx';
import { lastMethodOf } from '#renderer/entities/till/money-dialogs.tsx';
import { CurrencyField, typedAmount } from '#renderer/ui/form/currency-field.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';

interface Props {
  sold: Package;
  bill: Bill;
  onClose: () => void;
}

interface Values {
  sessions: string;
  /** Null until it is typed: it follows the sessions. */
  amount: string | null;
  method: TillMethod;
}

function RefundForm({ sold, bill, onClose, onDoubt }: Props & { onDoubt: (sold?: Package) => void }): ReactNode {
  const readSessions = (typed: string): ReturnType<typeof readWholeNumber> =>
    readWholeNumber(typed, { min: 1, max: sold.bookable });
  function termsOf(values: Values): { sessions?: number; offDebt: number; typed: string; amount?: number } {
    const sessions = valueIn(readSessions(values.sessions));
    const typed = values.amount ?? typedAmount(returnTerms(sold, sessions ?? 0).amount);
    const amount = valueIn(readEuros(typed));
    return { sessions, offDebt: returnTerms(sold, sessions ?? 0, amount).offDebt, typed, amount };
  }
  const form = useForm<Values>({
    initial: { sessions: String(sold.bookable), amount: null, method: lastMethodOf(bill) },
    check(values) {
      const { typed, amount = 0 } = termsOf(values);
      return {
        sessions: readSessions(values.sessions),
        amount: amount > sold.paid ? { problem: 'aboveWhatWasPaid' } : readEuros(typed),
      };
    },
    async submit(values) {
      const { sessions, amount } = termsOf(values);
      const body = { sessions, amount, method: values.method, expectedRemaining: sold.remaining };
      onDoubt(sold);
      await api.call('POST /packages/:id/refund', { params: { id: sold._id }, body }).catch((error: unknown) => {
        if (!isLost(error)) onDoubt(undefined);
        throw error;
      });
      toast(t`Rimborso registrato`);
      onClose();
    },
  });
  const { sessions, offDebt, typed, amount = 0 } = termsOf(form.values);
  const [back, forgiven] = [formatMoney(amount), formatMoney(offDebt)];
  const { booked: inAgenda } = sold;
  const booked = plural(inAgenda, {
    one: 'Per rimborsare anche quella in agenda, prima annullala.',
    other: 'Per rimborsare anche le # in agenda, prima annullale.',
  });
  return (
    <Form form={form}>
      <TextField
        {...form.field('sessions')}
        label={t`Sedute da rimborsare`}
        hint={sold.booked > 0 ? booked : undefined}
        inputMode="numeric"
        autoComplete="off"
      />
      <CurrencyField
        {...form.field('amount')}
        value={typed}
        onChange={(next) => next !== typed && form.set({ amount: next })}
        label={t`Importo da restituire`}
      />
      {amount > 0 && <MethodField {...form.field('method')} />}
      <div aria-live="polite">
        {sessions && (
          <Notice tone="warning">
            {plural(sessions, { one: 'Il pacchetto perde # seduta.', other: 'Il pacchetto perde # sedute.' })}{' '}
            {offDebt > 0 && t`Il cliente ti deve ${forgiven} in meno.`}{' '}
            {amount > 0 && t`Dalla cassa di oggi escono ${back}.`}
            <RefundWarning saleId={sold._id} amount={amount} />
          </Notice>
        )}
      </div>
      <Row>
        <SubmitButton>{amount > 0 ? t`Rimborsa ${back}` : t`Togli le sedute`}</SubmitButton>
        <Button onClick={onClose}>{t`Non ora`}</Button>
      </Row>
    </Form>
  );
}

export function RefundDialog(props: Props): ReactNode {
  // The package as it was when a refund was sent, until its answer comes. Read again, it would turn a second try into a second refund.
  const [doubted, setDoubted] = useState<Package>();
  const sold = doubted ?? props.sold;
  return (
    <Modal title={t`Rimborsa le sedute non usate`} onClose={props.onClose}>
      {sold.bookable > 0 ? (
        <RefundForm {...props} sold={sold} onDoubt={setDoubted} />
      ) : (
        <p>{t`Le sedute che restano sono tutte in agenda. Annulla gli appuntamenti, poi torna qui per rimborsarle.`}</p>
      )}
    </Modal>
  );
}
