import type { Client } from '#contract/models/client.ts';
import { type Contact, KnownClients, nameKey } from '#domain/clients.ts';
import { fullName } from '#domain/wording.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { myFile, myVisit } from './records.ts';

const MOST_SUGGESTED = 4;

const clientsOf = (shop: Shop): IteratorObject<Client> => shop.clients.values().map(({ client }) => client);

const reachedLike = (shop: Shop, { phoneNumber, email }: Contact): Client[] =>
  clientsOf(shop)
    .filter((client) => (phoneNumber && client.phoneNumber === phoneNumber) || (email && client.email === email))
    .toArray();

/** Those because of whom this one cannot be added. */
export const sameClientsIn = (shop: Shop, contact: Contact): Client[] =>
  new KnownClients(reachedLike(shop, contact)).sameAs(contact, { isNew: true });

/** Who a client that is gone may have been merged into, the likeliest first. */
export function lookalikesIn(shop: Shop, contact: Contact): Client[] {
  const key = nameKey(contact.name);
  const namesakes = clientsOf(shop).filter(({ name }) => nameKey(name) === key);
  const all = new Set([...sameClientsIn(shop, contact), ...namesakes, ...reachedLike(shop, contact)]);
  return [...all].slice(0, MOST_SUGGESTED);
}

/** The change's client, as this computer knew them. */
export function myContact(entry: Entry): Contact | undefined {
  const buyer = myVisit(entry)?.reservation.buyer;
  return myFile(entry)?.client ?? (buyer && { name: fullName(buyer), phoneNumber: buyer.phoneNumber, email: null });
}
