import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Party } from '#contract/models/backoffice/people.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { percentOf } from '#domain/money.ts';
import { readEmail, readLine } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { FormDialog, readReason, ReasonField, useDone } from '#renderer/backoffice/parts/dialogs.tsx';
import { PercentField, readPercent, SAMPLE_PRICE } from '#renderer/backoffice/parts/percent-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatMoney } from '#renderer/ui/format.ts';

export function CouponDialog({ customer }: { customer?: Party }): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs: `coupon-${customer?._id ?? 'new'}`,
    initial: { account: '', percent: '', code: '', reason: '' },
    check: ({ account, percent, code, reason }) => ({
      account: !customer && readEmail(account),
      percent: readPercent(percent, 1).fault,
      code: readLine(code, TEXT_LIMIT.name),
      reason: readReason(reason),
    }),
    async submit({ account, percent, code, reason }) {
      const body = { account: customer?._id ?? account, percent: readPercent(percent, 1).percent, code, reason };
      await api.call('POST /backoffice/coupons', { body });
      done(t`Coupon regalato`);
    },
  });
  const { percent } = readPercent(form.values.percent, 1);
  const [name, price, cost] = [
    customer?.name,
    formatMoney(SAMPLE_PRICE),
    formatMoney(percentOf(SAMPLE_PRICE, percent)),
  ];
  return (
    <FormDialog
      form={form}
      title={name ? t`Un coupon per ${name}` : t`Regala un coupon`}
      confirmLabel={t`Regala il coupon`}
    >
      <p>{t`Vale per una prenotazione. Lo paga Premura con la sua commissione, quindi non vale dove questa è più bassa.`}</p>
      {!customer && (
        <TextField {...form.field('account')} label={t`Email del cliente`} type="email" autoComplete="off" />
      )}
      <PercentField
        {...form.field('percent')}
        label={t`Sconto`}
        hint={percent > 0 ? t`Su una visita da ${price} costa a Premura ${cost}.` : undefined}
      />
      <TextField {...form.field('code')} label={t`Nome del coupon (facoltativo)`} autoComplete="off" />
      <ReasonField {...form.field('reason')} />
    </FormDialog>
  );
}
