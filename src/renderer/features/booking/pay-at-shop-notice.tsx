import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useApi } from '#renderer/api/queries.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { whyNotAtShop } from './pay-at-shop.ts';
import type { Checkout } from './use-checkout-form.ts';
import type { ChosenService } from './with-service.tsx';

type Props = Pick<ChosenService, 'professional' | 'own'> & { checkout: Checkout };

/** Tells a customer who expected to pay at the visit what stands in the way. */
export function PayAtShopNotice({ professional, own, checkout }: Props): ReactNode {
  const { shopRefusal, linkKey, allowance } = own;
  const isClosed = allowance.isSuccess && shopRefusal === 'payAtShopClosed';
  // What the link promised before they logged in.
  const invitation = useApi(
    'GET /professional-datas/:id/invitation',
    { params: { id: professional._id }, query: { linkKey: linkKey ?? '' } },
    { enabled: isClosed && linkKey !== undefined },
  );

  if (shopRefusal === 'payAtShopUnconfirmed' && checkout.isAtShop) {
    const byCard = <Button onClick={() => checkout.form.set({ payment: 'card' })}>{t`Preferisco la carta`}</Button>;
    return (
      <Notice title={t`Per pagare alla visita, conferma la tua email`} action={professional.isBookable && byCard}>
        {t`Basta un codice, poi torni qui.`}
      </Notice>
    );
  }
  const notForThem = allowance.data?.own
    ? t`Il professionista non ha attivato per te il pagamento alla visita.`
    : t`Pagare alla visita è per i clienti diretti del professionista, e la tua prima prenotazione è passata da Premura.`;
  const reason = isClosed && invitation.data?.offersPayAtShop ? notForThem : whyNotAtShop(shopRefusal);
  return reason && <Notice title={t`Questa prenotazione si paga con carta`}>{reason}</Notice>;
}
