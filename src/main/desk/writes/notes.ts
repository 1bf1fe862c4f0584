import { isDeepStrictEqual } from 'node:util';
import type { NewVisitNote, VisitNote, VisitNoteChanges } from '#contract/endpoints/client-records.ts';
import { granted } from '#contract/failure.ts';
import type { ClientFile } from '#contract/models/sync.ts';
import { checkNewNote, editedNote } from '#domain/client-changes.ts';
import { checkFresh } from '#domain/stale-fields.ts';
import { dayOf, isoOf } from '#domain/time.ts';
import { byText } from '#main/desk/visits.ts';
import { type Draft, held, NeedsServer, type Outcome, requireNew } from './draft.ts';
import { expectAsSeen } from './expected.ts';

const latestFirst = (a: VisitNote, b: VisitNote): number => byText(b.day, a.day) || byText(b._id, a._id);

function noteWith({ shop }: Draft, id: string): { file: ClientFile; note: VisitNote; others: VisitNote[] } {
  for (const file of shop.clients.values()) {
    const note = file.visitNotes.find(({ _id }) => _id === id);
    if (note) return { file, note, others: file.visitNotes.filter((other) => other !== note) };
  }
  throw new NeedsServer();
}

export function addNote(draft: Draft, clientId: string, { text, day = dayOf(draft.now) }: NewVisitNote): Outcome {
  const file = held(draft.file(clientId));
  granted(checkNewNote(day, file.visitNotes.length, draft.now));
  const note = { _id: draft.newId('note'), day, text, createdAt: isoOf(draft.now), editedAt: null };
  requireNew(file.visitNotes.find(({ _id }) => _id === note._id));
  // First of its day whatever its id, since the server will give it a later one if it must.
  const visitNotes = [note, ...file.visitNotes].toSorted((a, b) => byText(b.day, a.day));
  draft.putFile({ ...file, visitNotes });
  draft.ties('creates', note._id);
  draft.ties('uses', clientId);
  return { answer: note };
}

export function changeNote(draft: Draft, id: string, { expected, ...changes }: VisitNoteChanges): Outcome {
  const { file, note: before, others } = noteWith(draft, id);
  granted(checkFresh(isDeepStrictEqual, before, expected, changes));
  const edited = granted(editedNote(before, changes, draft.now));
  if (!expected) expectAsSeen(draft, before, changes);
  draft.ties(edited ? 'changes' : 'uses', id);
  if (!edited) return { answer: before };
  const note = { ...before, ...edited, editedAt: isoOf(draft.now) };
  draft.putFile({ ...file, visitNotes: [note, ...others].toSorted(latestFirst) });
  return { answer: note };
}

export function deleteNote(draft: Draft, id: string): Outcome {
  const { file, note, others } = noteWith(draft, id);
  draft.putFile({ ...file, visitNotes: others });
  draft.ties('changes', id);
  return { subject: { note } };
}
