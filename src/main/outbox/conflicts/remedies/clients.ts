import { isDeepStrictEqual } from 'node:util';
import type { DeskChange } from '#contract/desk/changes.ts';
import type { Client } from '#contract/models/client.ts';
import { type Case, idsOf } from '#main/outbox/conflicts/case.ts';
import type { Draft } from '#main/outbox/conflicts/draft.ts';
import { myContact } from '#main/outbox/conflicts/people.ts';
import { myFile, myNewClient, myNote, neededClientId, noteIn, textOf } from '#main/outbox/conflicts/records.ts';
import { redo } from './redo.ts';
import { NO_NAME } from './times.ts';

/** Theirs, then mine. A text that holds the other is not said twice. */
function bothTexts(theirs: string, mine: string): string {
  if (theirs.includes(mine)) return theirs;
  return mine.includes(theirs) ? mine : `${theirs}\n\n${mine}`;
}

/** Undefined unless there are two texts, and neither holds the other. */
export function joinedTexts({ shop, entry }: Case): Record<string, string> | undefined {
  const { route, id = '', body } = entry.change;
  const saved: Partial<Record<DeskChange['route'], [field: string, text: unknown]>> = {
    'PUT /clients/:id': ['notes', shop.clients.get(id)?.client.notes],
    'PUT /visit-notes/:id': ['text', noteIn(shop, entry)?.text],
    'PUT /reservations/:id/direct': ['additionalInfo', shop.visits.get(id)?.reservation.additionalInfo],
  };
  const [field = '', text] = saved[route] ?? [];
  const [theirs, mine] = [textOf(text), textOf(body[field])];
  if (!theirs || !mine) return undefined;
  const both = bothTexts(theirs, mine);
  return both === theirs || both === mine ? undefined : { [field]: both };
}

const DETAILS = ['name', 'phoneNumber', 'email', 'birthDate', 'fiscalCode', 'billingAddress', 'objectsToTs'] as const;

/** What one card gains from the other. An empty field is filled in whoever wins, and no note is lost. */
export function detailsToAdd(mine: Client, theirs: Client, keeps: 'mine' | 'theirs'): Partial<Client> {
  const isMine = (field: (typeof DETAILS)[number]): boolean =>
    !theirs[field] || (keeps === 'mine' && !(field === 'name' && theirs.hasAccount));
  const fields = DETAILS.filter(
    (field) => mine[field] && isMine(field) && !isDeepStrictEqual(mine[field], theirs[field]),
  );
  const notes = bothTexts(theirs.notes ?? '', mine.notes ?? '');
  return {
    ...Object.fromEntries(fields.map((field) => [field, mine[field]])),
    ...(notes !== (theirs.notes ?? '') && { notes }),
  };
}

export function takeAsSamePerson({ shop, entry }: Case, draft: Draft, id: string, keeps: 'mine' | 'theirs'): void {
  const [mine, theirs] = [myFile(entry)?.client, shop.clients.get(id)?.client];
  if (!mine || !theirs) return;
  draft.renamed[mine._id] = id;
  const body = detailsToAdd(mine, theirs, keeps);
  if (Object.keys(body).length === 0) draft.discarded.push(entry.key);
  else draft.add(entry.key, { ...entry.change, route: 'PUT /clients/:id', id, body });
}

/** A note that is gone is written again, as it was left here. */
function writeNoteAnew({ desk, entry }: Case, draft: Draft, clientId: string): void {
  const note = myNote(entry);
  if (!note) return;
  const body = { text: note.text, day: note.day };
  draft.add(entry.key, { ...entry.change, route: 'POST /clients/:id/visit-notes', id: clientId, body });
  draft.ids[note._id] = idsOf(desk, entry.key)('note');
}

export function giveToClient(held: Case, draft: Draft, clientId: string): void {
  const { shop, entry } = held;
  const { route, body } = entry.change;
  const [added, gone] = [myNewClient(entry)?._id, neededClientId(shop, entry)];
  if (gone) draft.ids[gone] = clientId;
  else if (added) draft.renamed[added] = clientId;
  if (route === 'PUT /visit-notes/:id') writeNoteAnew(held, draft, clientId);
  else if (route === 'PUT /clients/:id' && 'notes' in body) {
    // These were written without a sight of the other record's.
    const notes = bothTexts(shop.clients.get(clientId)?.client.notes ?? '', textOf(body.notes) ?? '');
    redo(held, draft, { id: clientId, body: { ...body, notes } });
  } else if (route.includes(' /clients/:id')) redo(held, draft, { id: clientId });
  else redo(held, draft, { body: { ...body, ...NO_NAME, clientId } });
}

/** Of a client who was erased, only the name and the way to reach them come back. */
export function addAnew(held: Case, draft: Draft): void {
  const { desk, shop, entry } = held;
  const { change } = entry;
  const id = neededClientId(shop, entry);
  const contact = myContact(entry);
  if (!id) return redo(held, draft, { body: { ...change.body, isNewClient: true } });
  if (shop.clients.has(id)) return writeNoteAnew(held, draft, id);
  if (!contact) return;
  const key = desk.newKey();
  const body = { name: contact.name, phoneNumber: contact.phoneNumber, email: contact.email };
  draft.add(key, { route: 'POST /clients', body, madeAt: change.madeAt, seen: {} });
  giveToClient(held, draft, idsOf(desk, key)('client'));
}
