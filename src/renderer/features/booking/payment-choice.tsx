import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import type { Mode } from '#domain/reservation.ts';
import { isOfferedPayAtShop } from '#renderer/entities/professional/own-client.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { RadioField } from '#renderer/ui/form/choice-field.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { whyNotAtShop } from './pay-at-shop.ts';
import type { Checkout } from './use-checkout-form.ts';
import type { ChosenService } from './with-service.tsx';

type Props = Pick<ChosenService, 'professional' | 'own'> & { checkout: Checkout; mode: Mode };

/** Only an own client of a professional who allows it has a choice. */
export function PaymentChoice({ professional, own, checkout, mode }: Props): ReactNode {
  if (!isOfferedPayAtShop(own)) return null;
  const confirmFirst = own.shopRefusal === 'payAtShopUnconfirmed' && (
    <Notice action={professional.isBookable && <ButtonLink to={pages.email}>{t`Conferma la tua email`}</ButtonLink>}>
      {t`Per prenotare pagando alla visita serve un indirizzo email confermato. Basta un codice, poi torni qui.`}
    </Notice>
  );
  if (!professional.isBookable) return confirmFirst;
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
            label: mode === 'store' ? t`In studio, alla visita` : t`Di persona, alla visita`,
            disabled: own.shopRefusal !== null,
          },
          { value: 'card', label: t`Ora, con carta` },
        ]}
      />
      {confirmFirst}
    </Card>
  );
}
