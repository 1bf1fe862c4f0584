import type { Client } from '#contract/models/client.ts';
import { nameKey } from '#domain/clients.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText } from '#main/desk/visits.ts';

/** Without these, folding a name only lowers its case. */
const NEEDS_FOLDING = /[^\p{ASCII}]|['`]/u;

/** A record is never changed, so its key stays true. */
const KEYS = new WeakMap<Client, string>();

function keyOf(client: Client): string {
  const key = KEYS.get(client) ?? nameKey(client.name);
  KEYS.set(client, key);
  return key;
}

/** The oldest first. Folding 20,000 names would take longer than a save may, so most are ruled out unfolded. */
export function namesakesOf({ clients }: Shop, name: string): (Client & { isPickedOnly: boolean })[] {
  const key = nameKey(name);
  const words = key.split(' ');
  const namesakes = [];
  for (const { client, isPickedOnly } of clients.values()) {
    const lower = client.name.toLowerCase();
    const mayBe = words.every((word) => lower.includes(word)) || NEEDS_FOLDING.test(lower);
    if (mayBe && keyOf(client) === key) namesakes.push({ ...client, isPickedOnly });
  }
  return namesakes.toSorted((a, b) => byText(a._id, b._id));
}
