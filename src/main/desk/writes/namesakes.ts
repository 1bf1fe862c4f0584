import type { Client } from '#contract/models/client.ts';
import { nameKey } from '#domain/clients.ts';
import { clientsWhere } from '#main/desk/client-list.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText } from '#main/desk/visits.ts';

/** The oldest first. */
export function namesakesOf(shop: Shop, name: string): (Client & { isPickedOnly: boolean })[] {
  const key = nameKey(name);
  return clientsWhere(shop, (entry) => entry.key === key)
    .map(({ client, isPickedOnly }) => ({ ...client, isPickedOnly }))
    .toSorted((a, b) => byText(a._id, b._id));
}
