import type { StoredEntry } from './store.ts';

/** The fields that the copy leaves out too. */
const NOTES = [
  'notes',
  'note',
  'additionalInfo',
  'cancellationNote',
  'cancellationReason',
  'moveMessage',
  'fiscalCode',
];

const copyOf = <Value>(value: Value, replace: (name: string, part: unknown) => unknown): Value =>
  JSON.parse(JSON.stringify(value, replace)) as Value;

/** What may be kept of a sent change where the key is not safe. Undefined if it was a note and nothing else. */
export function withoutNotes({ change, ...rest }: StoredEntry): StoredEntry | undefined {
  if (change.route.includes('visit-notes')) return undefined;
  return {
    ...copyOf(rest, (name, part) => (name === 'visitNotes' ? [] : NOTES.includes(name) ? null : part)),
    // Left out, since a null would erase the note if the change were sent again.
    change: copyOf(change, (name, part) => (NOTES.includes(name) ? undefined : part)),
  };
}
