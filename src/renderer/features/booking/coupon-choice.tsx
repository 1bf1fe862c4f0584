import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Coupon } from '#contract/models/catalogue.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { ChosenSlot } from '#domain/links.ts';
import { couponApplies, percentOf } from '#domain/money.ts';
import { fullName } from '#domain/wording.ts';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { isAtSlot, useOwnReservations } from './own-holds.tsx';
import type { Checkout } from './use-checkout-form.ts';

/** What taking the coupon from another unpaid booking costs, said before it is chosen. */
function heldElsewhere(holder: Reservation): string {
  const name = fullName(holder.professional);
  const when = formatWhen(holder.from);
  return t`Ora è in un’altra prenotazione da pagare. Se lo usi qui, rinunci all’orario con ${name} di ${when}.`;
}

function optionOf(
  { _id, code, value }: Coupon,
  service: Pick<Service, 'price' | 'commission'>,
  holder: Reservation | undefined,
): { value: string; label: ReactNode; disabled: boolean } {
  const saving = formatMoney(percentOf(service.price, value));
  const applies = couponApplies(value, service.commission);
  const label = (
    <Stack gap={1}>
      <span>{`${code} (−${value}%): ${applies ? t`risparmi ${saving}` : t`non valido per questo servizio`}`}</span>
      {applies && holder && <small className="muted">{heldElsewhere(holder)}</small>}
    </Stack>
  );
  return { value: _id, disabled: !applies, label };
}

interface Props {
  checkout: Checkout;
  coupons: Coupon[];
  service: Service;
  slot: ChosenSlot;
}

export function CouponChoice({ checkout: { form, coupon, commission }, coupons, service, slot }: Props): ReactNode {
  const own = useOwnReservations().data;
  const holderOf = ({ reservationId }: Coupon): Reservation | undefined =>
    own?.find((hold) => hold._id === reservationId && !isAtSlot(hold, slot));
  return (
    <>
      {coupons.length > 0 && (
        <Card>
          <RadioField
            {...form.field('couponId')}
            value={coupon?._id ?? ''}
            label={t`I tuoi coupon`}
            options={[
              { value: '', label: t`Nessun coupon` },
              ...coupons.map((each) => optionOf(each, { ...service, commission }, holderOf(each))),
            ]}
          />
        </Card>
      )}
      {!coupon && form.values.couponId && (
        <Notice tone="warning">{t`Il coupon che avevi scelto non si può usare qui: il totale è senza sconto.`}</Notice>
      )}
    </>
  );
}
