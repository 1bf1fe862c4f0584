import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Mode } from '#domain/reservation.ts';
import { isOfferedPayAtShop } from '#renderer/entities/professional/own-client.ts';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { mayChooseShop, whyNotAtShop } from './pay-at-shop.ts';
import type { Checkout } from './use-checkout-form.ts';
import type { ChosenService } from './with-service.tsx';

type Props = Pick<ChosenService, 'professional' | 'own'> & { checkout: Checkout; mode: Mode };

/** Only an own client of a professional who allows it has a choice. */
export function PaymentChoice({ professional, own, checkout, mode }: Props): ReactNode {
  if (!isOfferedPayAtShop(own) || !professional.isBookable) return null;
  const inPerson = mode === 'store' ? t`In studio, alla visita` : t`Di persona, alla visita`;
  return (
    <Card gap={3}>
      <RadioField
        {...checkout.form.field('payment')}
        value={checkout.isAtShop ? 'shop' : 'card'}
        label={t`Come vuoi pagare?`}
        hint={whyNotAtShop(own.shopRefusal)}
        options={[
          {
            value: 'shop',
            label: checkout.sessionsLeft > 0 ? t`Con il pacchetto` : inPerson,
            disabled: !mayChooseShop(own),
          },
          { value: 'card', label: t`Ora, con carta` },
        ]}
      />
    </Card>
  );
}
