import type { ClientFile } from '#contract/models/sync.ts';
import { nameKey } from '#domain/clients.ts';
import { fold, foldName } from '#domain/fold.ts';
import type { ListedClient, Shop } from './shop.ts';
import { byText } from './visits.ts';

// A record is replaced, never changed, so each is folded once.
const known = new WeakMap<ClientFile, ListedClient>();

function listed(file: ClientFile): ListedClient {
  let entry = known.get(file);
  if (!entry) {
    const name = fold(file.client.name);
    const searched = foldName(`${name} ${file.client.email ?? ''}`);
    known.set(file, (entry = { file, name, searched, key: nameKey(name) }));
  }
  return entry;
}

const byName = (a: ListedClient, b: ListedClient): number =>
  byText(a.name, b.name) || byText(a.file.client._id, b.file.client._id);

/** The two in the same order, by name. */
export function listClients(files: Iterable<ClientFile>): Required<Pick<Shop, 'clients' | 'clientList'>> {
  const clientList = Array.from(files, listed).toSorted(byName);
  return { clientList, clients: new Map(clientList.map(({ file }) => [file.client._id, file])) };
}

/** By name. A fork keeps the copy's order, so only the files that it has changed or added need folding and placing. */
export function clientsWhere(
  { clients, clientList = [] }: Shop,
  isWanted: (entry: ListedClient) => boolean,
): ClientFile[] {
  const found: ListedClient[] = [];
  let [index, isInOrder] = [0, true];
  for (const file of clients.values()) {
    const copied = clientList[index++];
    const entry = copied?.file === file ? copied : listed(file);
    if (!isWanted(entry)) continue;
    found.push(entry);
    isInOrder &&= entry === copied;
  }
  return (isInOrder ? found : found.toSorted(byName)).map(({ file }) => file);
}
