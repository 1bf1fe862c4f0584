import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ReservationRecord } from '#contract/models/backoffice/reservations.ts';
import { api } from '#renderer/api/api.ts';
import { FormDialog, readReason, ReasonDialog, ReasonField, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { useSeenAmount } from '#renderer/backoffice/parts/seen-amount.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { CurrencyField } from '#renderer/ui/form/currency-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import { readRefund, RefundSplit } from './refund-parts.tsx';

export function RefundDialog({ of }: { of: ReservationRecord }): ReactNode {
  const done = useDone();
  const [expectedRefundable, changed] = useSeenAmount(of.refundable);
  const read = ({ share, amount }: { share: string; amount: string }): ReturnType<typeof readRefund> =>
    share === 'all' ? { cents: expectedRefundable } : readRefund(amount, expectedRefundable);
  const form = useForm({
    keepAs: `refund-${of._id}`,
    initial: { share: 'part', amount: '', reason: '' },
    check: (values) => ({ amount: read(values).fault, reason: readReason(values.reason) }),
    async submit(values) {
      const body = { amount: read(values).cents, reason: values.reason, expectedRefundable };
      await api.call('POST /backoffice/reservations/:id/refunds', { params: { id: of._id }, body });
      done(t`Rimborso ordinato`);
    },
  });
  const { cents } = read(form.values);
  const [euros, all, name] = [formatMoney(cents), formatMoney(expectedRefundable), of.customer.name];
  return (
    <FormDialog form={form} title={t`Rimborsa ${name}`} confirmLabel={cents > 0 ? t`Rimborsa ${euros}` : t`Rimborsa`}>
      {changed}
      <p>{t`Il denaro torna sulla carta e non si può riprendere. L’appuntamento resta com’è.`}</p>
      <RadioField
        {...form.field('share')}
        label={t`Quanto`}
        options={[
          { value: 'part', label: t`Rimborsa una parte` },
          { value: 'all', label: t`Rimborsa tutto: ${all}` },
        ]}
      />
      {form.values.share === 'part' && <CurrencyField {...form.field('amount')} label={t`Importo da rimborsare`} />}
      <RefundSplit of={of} amount={cents} />
      <ReasonField {...form.field('reason')} />
    </FormDialog>
  );
}

export function CancelDialog({ of }: { of: ReservationRecord }): ReactNode {
  const [expectedRefundable, changed] = useSeenAmount(of.refundable);
  const euros = formatMoney(expectedRefundable);
  return (
    <ReasonDialog
      keepAs={`cancel-${of._id}`}
      title={t`Annullare questa prenotazione?`}
      confirmLabel={expectedRefundable > 0 ? t`Annulla e rimborsa ${euros}` : t`Annulla la visita`}
      danger
      send={(reason) =>
        api.call('POST /backoffice/reservations/:id/cancellation', {
          params: { id: of._id },
          body: { reason, expectedRefundable },
        })
      }
      doneText={t`Appuntamento annullato`}
    >
      {changed}
      <p>{t`Cliente e professionista vengono avvisati, e non si torna indietro.`}</p>
      <RefundSplit of={of} amount={expectedRefundable} />
    </ReasonDialog>
  );
}
