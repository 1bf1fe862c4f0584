import type { Client } from '#contract/models/client.ts';
import type { ClientFile } from '#contract/models/sync.ts';
import { fold, foldName } from '#domain/fold.ts';
import { byText } from './visits.ts';

interface Folded {
  name: string;
  /** What a search by words looks in. */
  searched: string;
}

// A record is replaced, never changed, so each is folded once however often the shop is forked.
const known = new WeakMap<Client, Folded>();

export function foldedOf(client: Client): Folded {
  let folded = known.get(client);
  if (!folded) {
    const name = fold(client.name);
    known.set(client, (folded = { name, searched: foldName(`${name} ${client.email ?? ''}`) }));
  }
  return folded;
}

/** One pass is enough for files that are nearly in order already, as the cache keeps them. */
export const inNameOrder = (files: ClientFile[]): ClientFile[] =>
  files.toSorted(({ client: a }, { client: b }) => byText(foldedOf(a).name, foldedOf(b).name) || byText(a._id, b._id));
