import { CLIENT_LIMIT, type Contact } from '#domain/clients.ts';
import { isProblem, type Problem, type Reading } from '#domain/problems.ts';
import { readEmail, readName, readText } from '#domain/readers.ts';
import type { Columns, Kind } from './columns.ts';
import { readPhoneCell } from './phone-cell.ts';
import type { SheetRow } from './sheet.ts';

export interface GoodRow extends Contact {
  row: number;
  notes: string | null;
}

export interface BadRow {
  row: number;
  name: string;
  value: string;
  fault: Problem;
}

/** What people and programs write for "nothing". */
const BLANK = /^([-–—/.?]*|n\.?\/?[da]\.?|#n\/[ad]|null|no|nessun[oa])$/i;
const TOTAL = /^(sub)?total[ei]?( (clienti|pazienti|righe|generale|complessivo))?[\s:\d]*$/i;
/** Direction marks and the like, which come with a copied number. The joiner inside an emoji stays. */
const INVISIBLE = /[^\P{Cf}\u200D]|\r/gu;
/** Between the values of one cell. The first is Google's. */
const BETWEEN_PHONES = /:::|[;\n]|, |\s[-/oe]\s(?=[+03][\d\s]{8})|(?<=\d{9})[/, -](?=[+03]\d{8})/;
const BETWEEN_EMAILS = /:::|[;,\n]| \/ /;
const MOST_VALUES = 10;
const SHOWN_LENGTH = 100;

/** Without invisible marks, and the `="…"` or apostrophe that keeps a spreadsheet from reading text as a number. */
function clean(cell = ''): string {
  const text = cell.normalize().replaceAll(INVISIBLE, '').trim();
  return BLANK.test(text) ? '' : text.replace(/^="(.*)"$/, '$1').replace(/^'(?=[\d+=@-])/, '');
}

/** "Anna <anna@example.com>" and "mailto:anna@example.com" hold an address too. */
const readEmailCell = (cell: string): Reading<string> => readEmail(cell.replaceAll(/^[^<]*<|>$|^mailto:/gi, ''));

interface Contacts {
  /** The first that can be read. */
  main: string | null;
  others: string[];
  /** There is something, and none of it can be read. */
  bad?: Pick<BadRow, 'value' | 'fault'>;
}

/** Whose number it is, as in "333 1234567 (figlia)". */
const REMARK = /^\p{L}[\p{L}\s.:'’]*(?=[\d+(])|(?<=\d)(\s*\(\p{L}[^\d()]*\)|[\s-]+\p{L}{2}\D*)$/u;

/** A remark stays with its number in the notes: whoever calls must know who will answer. */
function readPhones(cells: string[]): Contacts {
  const remarked = new Map<string, string>();
  const phones = readContacts(cells, BETWEEN_PHONES, (value) => {
    const plain = readPhoneCell(value);
    if (!isProblem(plain) || value.length > SHOWN_LENGTH || !REMARK.test(value)) return plain;
    const bare = readPhoneCell(value.replace(REMARK, ''));
    if (!isProblem(bare)) remarked.set(bare.value, value);
    return bare;
  });
  return { ...phones, others: [...remarked.values(), ...phones.others.filter((other) => !remarked.has(other))] };
}

function readContacts(cells: string[], between: RegExp, read: (cell: string) => Reading<string>): Contacts {
  const values = cells.flatMap((cell) => cell.split(between, MOST_VALUES).map((part) => part.trim())).filter(Boolean);
  const readings = values.slice(0, MOST_VALUES).map((value) => ({ value, reading: read(value) }));
  const [main = null] = readings.flatMap(({ reading }) => (isProblem(reading) ? [] : reading.value));
  const [first] = readings;
  if (!main && first && isProblem(first.reading))
    return { main, others: [], bad: { value: first.value, fault: first.reading } };
  const all = new Set(readings.map(({ value, reading }) => (isProblem(reading) ? value : reading.value)));
  return { main, others: [...all].filter((value) => value !== main) };
}

type Cells = (...kinds: Kind[]) => string[];

function nameIn(of: Cells): string {
  const inParts = of('firstName', 'middleName', 'lastName').join(' ');
  const [whole = ''] = of('fullName');
  if (whole.includes(inParts)) return whole || (of('organisation')[0] ?? '');
  // Beside "Surname" alone, "Name" is the first name.
  return of('firstName').length === 0 ? `${whole} ${inParts}` : inParts;
}

/** Null for a row that is no client: the headings again, or a total. */
export function readRow({ number: row, cells }: SheetRow, { used }: Columns): GoodRow | BadRow | null {
  if (used.every(({ index, heading }) => cells[index]?.trim() === heading)) return null;
  if (TOTAL.test(clean(cells.find(Boolean)))) return null;
  const of: Cells = (...kinds) =>
    kinds.flatMap((kind) => used.flatMap((column) => (column.kind === kind && clean(cells[column.index])) || []));
  const written = nameIn(of);

  const refuse = (value: string, fault: Problem): BadRow => ({
    row,
    name: written.slice(0, SHOWN_LENGTH),
    value: value.slice(0, SHOWN_LENGTH),
    fault,
  });
  if (!/\p{L}/u.test(written)) return refuse(of('mobile', 'phone', 'email').join(' '), { problem: 'nameMissing' });
  const name = readName(written);
  if (isProblem(name)) return refuse(written, name);
  const phones = readPhones(of('mobile', 'phone'));
  const emails = readContacts(of('email'), BETWEEN_EMAILS, readEmailCell);
  const bad = phones.bad ?? emails.bad;
  if (bad) return refuse(bad.value, bad.fault);
  const allNotes = [...of('notes'), ...phones.others, ...emails.others].join('\n');
  const notes = readText(allNotes, CLIENT_LIMIT.notes);
  if (isProblem(notes)) return refuse(allNotes, notes);
  return { row, name: name.value, phoneNumber: phones.main, email: emails.main, notes: notes.value || null };
}
