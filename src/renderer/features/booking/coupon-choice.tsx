import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Coupon } from '#contract/models/catalogue.ts';
import type { Service } from '#contract/models/professional.ts';
import type { ChosenSlot } from '#domain/links.ts';
import { couponApplies, percentOf } from '#domain/money.ts';
import { fullName } from '#domain/wording.ts';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { isAtSlot, useOwnReservations } from './own-holds.tsx';
import type { Checkout } from './use-checkout-form.ts';

function optionOf({ _id, code, value }: Coupon, service: Service): { value: string; label: string; disabled: boolean } {
  const saving = formatMoney(percentOf(service.price, value));
  const applies = couponApplies(value, service.commission);
  return {
    value: _id,
    disabled: !applies,
    label: `${code} (−${value}%): ${applies ? t`risparmi ${saving}` : t`non valido per questo servizio`}`,
  };
}

function HeldElsewhere({ coupon, slot }: { coupon: Coupon; slot: ChosenSlot }): ReactNode {
  const holder = useOwnReservations().data?.find(({ _id }) => _id === coupon.reservationId);
  if (!holder || isAtSlot(holder, slot)) return null;
  const name = fullName(holder.professional);
  const when = formatWhen(holder.from);
  return (
    <Notice tone="warning" title={t`Questo coupon è in un’altra prenotazione da pagare`}>
      {t`Se lo usi qui, rinunci all’orario con ${name} di ${when}.`}
    </Notice>
  );
}

interface Props {
  checkout: Checkout;
  coupons: Coupon[];
  service: Service;
  slot: ChosenSlot;
}

export function CouponChoice({ checkout: { form, coupon }, coupons, service, slot }: Props): ReactNode {
  return (
    <>
      {coupons.length > 0 && (
        <Card>
          <RadioField
            {...form.field('couponId')}
            value={coupon?._id ?? ''}
            label={t`I tuoi coupon`}
            options={[{ value: '', label: t`Nessun coupon` }, ...coupons.map((each) => optionOf(each, service))]}
          />
        </Card>
      )}
      {coupon && <HeldElsewhere coupon={coupon} slot={slot} />}
      {!coupon && form.values.couponId && (
        <Notice tone="warning">{t`Il coupon che avevi scelto non si può usare qui: il totale è senza sconto.`}</Notice>
      )}
    </>
  );
}
