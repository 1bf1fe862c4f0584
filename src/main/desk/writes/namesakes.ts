import type { Client } from '#contract/models/client.ts';
import { nameKey } from '#domain/clients.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText } from '#main/desk/visits.ts';

/** Without these, folding a name only lowers its case. */
const NEEDS_FOLDING = "[^ -~]|['`]";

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
  const [longest = ''] = (key.match(/[a-z\d]+/g) ?? []).toSorted((a, b) => b.length - a.length);
  const mayBe = new RegExp(`${longest}|${NEEDS_FOLDING}`, 'i');
  const namesakes = [];
  for (const { client, isPickedOnly } of clients.values()) {
    if (mayBe.test(client.name) && keyOf(client) === key) namesakes.push({ ...client, isPickedOnly });
  }
  return namesakes.toSorted((a, b) => byText(a._id, b._id));
}
