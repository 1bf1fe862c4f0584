import type { Shop } from '#main/desk/shop.ts';
import type { Entry } from './entry.ts';

const clientsOf = ({ edits: { clients = [], visits = [] } }: Entry): string[] => [
  ...clients.map(({ client }) => client._id),
  ...visits.flatMap(({ reservation }) => reservation.clientId ?? []),
];

/** A merged client leaves the copy as an erased one does, but all their visits and notes pass to another. */
function wasMerged(id: string, entries: Entry[], copy: Shop): boolean {
  const owners = entries
    .flatMap(({ edits }) => edits.visits ?? [])
    .filter(({ reservation }) => reservation.clientId === id)
    .flatMap(({ reservation }) => copy.visits.get(reservation._id)?.reservation.clientId ?? []);
  if (owners.length > 0) return owners.every((owner) => copy.clients.has(owner));
  const files = entries.flatMap(({ edits }) => edits.clients ?? []).filter(({ client }) => client._id === id);
  const notes = new Set(files.flatMap(({ visitNotes }) => visitNotes.map(({ _id }) => _id)));
  return notes.size > 0 && copy.clients.values().some(({ visitNotes }) => visitNotes.some(({ _id }) => notes.has(_id)));
}

/** The entries that concern somebody who has been erased since. */
export function ofErasedClients(entries: Entry[], copy: Shop): Entry[] {
  const gone = new Set(entries.flatMap(clientsOf).filter((id) => !copy.clients.has(id)));
  const erased = new Set(gone.values().filter((id) => !wasMerged(id, entries, copy)));
  return erased.size > 0 ? entries.filter((entry) => clientsOf(entry).some((id) => erased.has(id))) : [];
}
