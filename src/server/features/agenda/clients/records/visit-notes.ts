import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { NewVisitNote, VisitNote, VisitNoteChanges, VisitNoteFilter } from '#contract/endpoints/client-records.ts';
import { checkNewNote, editedNote } from '#domain/client-changes.ts';
import { dayOf } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { newIdAfter } from '#server/db/ids.ts';
import { paged } from '#server/db/paged.ts';
import type { Row } from '#server/db/tables.ts';
import { found, granted } from '#server/failure.ts';
import { requireClient } from '#server/features/agenda/clients/client-list.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { refuseIfStale } from '#server/precondition.ts';
import type { Tx } from '#server/transaction.ts';

export function presentNote({ id, day, text, createdAt, editedAt }: Row<'visitNotes'>): VisitNote {
  return { _id: id, day, text, createdAt: createdAt.toISOString(), editedAt: editedAt?.toISOString() ?? null };
}

export async function lockNote(tx: Tx, professionalId: string, id: string): Promise<VisitNote> {
  await lockProfessional(tx, professionalId);
  const row = await tx.db
    .selectFrom('visitNotes as n')
    .innerJoin('clients as c', 'c.id', 'n.clientId')
    .selectAll('n')
    .where('n.id', '=', id)
    .where('c.professionalId', '=', professionalId)
    .executeTakeFirst();
  return presentNote(found(row));
}

export async function listNotes(
  scope: Scope,
  professionalId: string,
  clientId: string,
  filter: VisitNoteFilter,
): Promise<Page<VisitNote>> {
  await requireClient(scope, professionalId, clientId);
  let notes = scope.db.selectFrom('visitNotes').selectAll().where('clientId', '=', clientId);
  if (filter.lastDay) notes = notes.where('day', '<=', filter.lastDay);
  const { items, total } = await paged(notes.orderBy('day', 'desc').orderBy('id', 'desc'), filter);
  return { items: items.map(presentNote), total };
}

export async function addNote(
  tx: Tx,
  professionalId: string,
  clientId: string,
  { text, day = dayOf(tx.madeAt) }: NewVisitNote,
): Promise<VisitNote> {
  await lockProfessional(tx, professionalId);
  await requireClient(tx, professionalId, clientId);
  const { count, latest } = await tx.db
    .selectFrom('visitNotes')
    .select([sql<number>`count(*)`.as('count'), sql<string>`coalesce(max(id), '')`.as('latest')])
    .where('clientId', '=', clientId)
    .executeTakeFirstOrThrow();
  granted(checkNewNote(day, count, tx.now));
  const id = newIdAfter(latest, tx.newId('note'));
  const note = { id, clientId, day, text, createdAt: new Date(tx.madeAt), editedAt: null };
  await tx.db.insertInto('visitNotes').values(note).execute();
  return presentNote(note);
}

export async function changeNote(
  tx: Tx,
  professionalId: string,
  id: string,
  { expected, ...changes }: VisitNoteChanges,
): Promise<VisitNote> {
  const before = await lockNote(tx, professionalId, id);
  refuseIfStale(before, expected, changes);
  const edited = granted(editedNote(before, changes, tx.now));
  if (!edited) return before;
  const edit = tx.db.updateTable('visitNotes').set({ ...edited, editedAt: new Date(tx.madeAt) });
  return presentNote(await edit.where('id', '=', id).returningAll().executeTakeFirstOrThrow());
}

export async function deleteNote(tx: Tx, professionalId: string, id: string): Promise<void> {
  await lockNote(tx, professionalId, id);
  await tx.db.deleteFrom('visitNotes').where('id', '=', id).execute();
}
