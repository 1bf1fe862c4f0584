import type { Client } from '#contract/models/client.ts';
import { doublesOf } from '#domain/client-changes.ts';
import type { Contact } from '#domain/clients.ts';
import { fullName } from '#domain/wording.ts';
import type { Shop } from '#main/desk/shop.ts';
import { namesakesOf } from '#main/desk/writes/namesakes.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { myFile, myVisit } from './records.ts';

const MOST_SUGGESTED = 4;

/** Those because of whom this one cannot be added. */
export const sameClientsIn = (shop: Shop, contact: Contact): Client[] =>
  doublesOf(contact, namesakesOf(shop, contact.name));

/** Who a client that is gone may have been merged into, the likeliest first. */
export function lookalikesIn(shop: Shop, contact: Contact): Client[] {
  const { name, phoneNumber, email } = contact;
  const reachedAlike = shop.clients
    .values()
    .map(({ client }) => client)
    .filter((client) => (phoneNumber && client.phoneNumber === phoneNumber) || (email && client.email === email));
  const all = [...sameClientsIn(shop, contact), ...namesakesOf(shop, name), ...reachedAlike];
  return [...new Map(all.map((client) => [client._id, client])).values()].slice(0, MOST_SUGGESTED);
}

/** The change's client, as this computer knew them. */
export function myContact(entry: Entry): Contact | undefined {
  const buyer = myVisit(entry)?.reservation.buyer;
  return myFile(entry)?.client ?? (buyer && { name: fullName(buyer), phoneNumber: buyer.phoneNumber, email: null });
}
