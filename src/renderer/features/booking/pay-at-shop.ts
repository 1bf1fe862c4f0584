import { t } from '@lingui/core/macro';
import type { ProfessionalProfile } from '#contract/models/professional.ts';
import type { ShopRefusal } from '#domain/own-clients.ts';
import type { OwnClient } from '#renderer/entities/professional/own-client.ts';

export type Payment = 'shop' | 'card';

/** An unconfirmed address is only a step on the way there. */
export const mayChooseShop = ({ shopRefusal }: OwnClient): boolean =>
  shopRefusal === null || shopRefusal === 'payAtShopUnconfirmed';

/** Who may pay at the shop does, unless they choose the card. With a professional who takes none, everybody does. */
export function paysAtShop(
  { professional, own }: { professional: ProfessionalProfile; own: OwnClient },
  chosen: Payment = 'shop',
): boolean {
  return !professional.isBookable || (mayChooseShop(own) && chosen === 'shop');
}

/** For the refusals that the customer cannot lift. */
export function whyNotAtShop(refusal: ShopRefusal | null): string | undefined {
  if (refusal === 'payAtShopLost')
    return t`Dopo un’assenza non puoi prenotare pagando alla visita, finché il professionista non lo riattiva.`;
  if (refusal === 'payAtShopLimit') return t`Per ora hai raggiunto il limite di prenotazioni da pagare alla visita.`;
  return undefined;
}
