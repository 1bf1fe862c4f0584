// What a cell looks like, whatever its heading says. Each test is strict: the readers forgive much more.
import { readBirthDate } from '#domain/client-details.ts';
import { readPhone } from '#domain/phone.ts';
import { isProblem } from '#domain/problems.ts';
import { PROVINCES } from '#domain/register/areas.ts';
import { readFiscalCode, readVatNumber } from '#domain/tax-codes.ts';
import type { Day } from '#domain/time.ts';
import { readEmailCell } from './cells.ts';

const SHORTEST_PHONE = 9;

const digitsOf = (cell: string): string => cell.replaceAll(/\D/g, '');

/** Of cells, the share that pass. */
export const shareOf = (cells: string[], test: (cell: string) => boolean): number =>
  cells.filter(test).length / Math.max(cells.length, 1);

export const mostly = (cells: string[], test: (cell: string) => boolean): boolean => shareOf(cells, test) >= 0.5;

const hasDateShape = (cell: string): boolean =>
  /^(\d\d?[-/. ](\d\d?|\p{L}{3,9})[-/. ](\d\d|\d{4})|\d{4}-\d\d-\d\d)([T ]\d\d?:.*)?$/u.test(cell);

/** The day and the month of a date in figures, in either order. */
export const TWO_NUMBERS = /^(\d\d?)([-/.])(\d\d?)(?=[-/.])/;
export const dayAndMonthSwapped = (cell: string): string => cell.replace(TWO_NUMBERS, '$3$2$1');

export function pastDayIn(cell: string, today: Day): Day | undefined {
  const days = hasDateShape(cell) ? [cell, dayAndMonthSwapped(cell)].map((text) => readBirthDate(text, today)) : [];
  return days.flatMap((day) => (isProblem(day) ? [] : day.value))[0];
}

export const isEmail = (cell: string): boolean => cell.includes('@') && !isProblem(readEmailCell(cell));

export const isMobile = (cell: string): boolean => /^((00)?39)?3\d{8,9}$/.test(digitsOf(cell));

/** A date or a VAT number has the digits of a landline, and is none. */
export function isPhone(cell: string): boolean {
  const [first = ''] = cell.split(/:::|[;\n]| \/ /, 1).map((part) => part.trim());
  if (!/^[\d\s()+./-]+$/.test(first) || digitsOf(first).length < SHORTEST_PHONE || hasDateShape(first)) return false;
  return isMobile(first) || (/^[(+0]/.test(first) && !isProblem(readPhone(first)) && isProblem(readVatNumber(first)));
}

export const isFiscalCode = (cell: string): boolean => !isProblem(readFiscalCode(cell));

/** No heading looks like this. */
export const isData = (cell: string): boolean =>
  isEmail(cell) || isPhone(cell) || hasDateShape(cell) || isFiscalCode(cell);

/** "C001" has letters and no word. */
export const hasWord = (cell: string): boolean =>
  !cell.includes('@') && /(^|\s)\p{L}[\p{L}\p{M}'’.-]*([\s,]|$)/u.test(cell);

export const isWordsAlone = (cell: string): boolean => /^\p{L}[\p{L}\p{M}\s'’.,-]+$/u.test(cell);

export const isStreet = (cell: string): boolean =>
  /^(via|viale|v\.le|vicolo|piazza|piazzale|p\.z?za|corso|c\.so|largo|strada|contrada|lungo\w+|loc(\.|alità)|fraz(\.|ione)) .+$/i.test(
    cell,
  );

export const isStreetNumber = (cell: string): boolean => /^([1-9]\d{0,3}( ?\/? ?[a-z]{1,3}|\/\d+)?|snc)$/i.test(cell);

export const isProvince = (cell: string): boolean => Object.hasOwn(PROVINCES, cell.toUpperCase());

/** What Google's export says of its own fields and groups, which tells nothing about the person. */
export const isAddressBookLabel = (cell: string): boolean =>
  cell.split(' ::: ').every((label) => /^(\*( .*)?|mobile|home|work|main|other)$/i.test(label));
