import type { Reading } from '#domain/problems.ts';
import { readEmail } from '#domain/readers.ts';
import type { SheetRow } from './sheet.ts';

/** Direction marks and the like, which come with a copied number, and controls. The joiner inside an emoji stays. */
const INVISIBLE = /[^\P{Cf}\u200D]|[^\P{Cc}\n\t]/gu;
/** What programs write for "nothing". The date is Outlook's. */
const NOTHING = /^([-–—/.]*|#n\/[ad]|null|0\/0\/00)$/i;
/** What people write for it. In a note it is an answer: "Allergie: nessuna". */
const NONE = /^(\?+|n\.?\/?[da]\.?|no|nessun[oa])$/i;
const SHOWN_LENGTH = 100;

/** Without invisible marks, and the `="…"` or apostrophe that keeps a spreadsheet from reading text as a number. */
export function textOf(cell = ''): string {
  if (cell === '') return '';
  const text = cell.toWellFormed().normalize().replaceAll(INVISIBLE, '').trim();
  return NOTHING.test(text) ? '' : text.replace(/^="(.*)"$/, '$1').replace(/^'(?=[\d+=@-])/, '');
}

/** A cell that should hold a value, such as a phone. */
export function valueOf(cell?: string): string {
  const text = textOf(cell);
  return NONE.test(text) ? '' : text;
}

export const shortened = (text: string): string => text.slice(0, SHOWN_LENGTH).toWellFormed();

export const rowText = ({ cells }: SheetRow): string => shortened(cells.map(textOf).filter(Boolean).join(' · '));

/** The first different values of a column. */
export function samplesOf(rows: SheetRow[], column: number, count: number): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) {
    const text = textOf(cells[column]);
    if (text && samples.add(shortened(text)).size === count) break;
  }
  return [...samples];
}

/** A line for the notes that says which column it came from. */
export const labelled = (heading: string, text: string): string =>
  heading ? `${heading.replace(/:$/, '')}: ${text}` : text;

/** "Anna <anna@example.com>" and "mailto:anna@example.com" hold an address too. */
export const readEmailCell = (cell: string): Reading<string> => readEmail(cell.replaceAll(/^[^<]*<|>$|^mailto:/gi, ''));
