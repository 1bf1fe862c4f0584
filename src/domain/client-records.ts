import { isProblem, type Reading } from './problems.ts';
import { readDay } from './readers.ts';
import type { Day } from './time.ts';

export const RECORD_LIMIT = {
  noteLength: 5000,
  notesPerClient: 2000,
  attachmentsPerClient: 50,
  /** Of one professional, as are the bytes. */
  attachments: 10_000,
  attachmentBytes: 500 * 1024 * 1024,
};

/** A note tells of what has happened. */
export function readNoteDay(typed: string, today: Day): Reading<Day> {
  const reading = readDay(typed);
  return !isProblem(reading) && reading.value > today ? { problem: 'inTheFuture' } : reading;
}

/** A name that every system takes for one file or folder, and for no path. */
export const asFileName = (name: string): string =>
  name.replaceAll(/[\p{C}\\/:*?"<>|]/gu, '_').replaceAll(/^[. ]+|[. ]+$/g, '') || '_';
