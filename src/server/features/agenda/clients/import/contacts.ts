import { readPhone } from '#domain/phone.ts';
import { isProblem, type Reading } from '#domain/problems.ts';
import { labelled, readEmailCell } from './cells.ts';
import { kindOf } from './headings.ts';
import { readPhoneCell, withPrefix } from './phone-cell.ts';
import type { Cell, RowCells } from './row-cells.ts';
import type { Column, Layout } from './sheet.ts';

/** Between the values of one cell. The first is Google's. */
const BETWEEN_PHONES = /:::|[;\n]|, |\s[-/oe]\s(?=[+03][\d\s]{8})|(?<=\d{9})[/, -](?=[+03]\d{8})/;
const BETWEEN_EMAILS = /:::|[;,\n]| \/ /;
/** Whose number it is, as in "333 1234567 (figlia)". */
const REMARK = /^\p{L}[\p{L}\s.:'’]*(?=[\d+(])|(?<=\d)(\s*\(\p{L}[^\d()]*\)|[\s-]+\p{L}{2}\D*)$/u;
const LONGEST_PHONE = 100;
/** Of one row. Further ones go to the notes unread. */
const MOST_VALUES = 10;

interface Way {
  value: string;
  /** How it stands in the notes, if it must even as the main one: whoever calls must know who will answer. */
  remark?: string;
  /** The lowest is the main one. */
  rank: number;
}

/** The main one first. The others go to the notes. */
function chooseAmong(ways: Way[], row: RowCells): string[] {
  const ranked = ways.toSorted((a, b) => Number(Boolean(a.remark)) - Number(Boolean(b.remark)) || a.rank - b.rank);
  const values = [...new Set(ranked.map(({ value }) => value))];
  const remarked = ranked.filter(({ remark }) => remark);
  const further = values.slice(1).filter((value) => !remarked.some((way) => way.value === value));
  row.kept.push(...remarked.flatMap(({ remark }) => remark ?? []), ...further);
  return values;
}

function valuesIn(row: RowCells, meaning: 'phone' | 'email', between: RegExp): Cell[] {
  const values = row
    .of(meaning)
    .flatMap(({ column, text }) =>
      text.split(between).flatMap((part) => (part.trim() ? { column, text: part.trim() } : [])),
    );
  for (const value of values.slice(MOST_VALUES)) row.keep(value);
  return values.slice(0, MOST_VALUES);
}

/** Of each column of phones or e-mails, what does not change from row to row. */
interface Traits {
  /** Beside others, under a heading such as "Telefono del medico". */
  needsLabel: boolean;
  isMobile: boolean;
  /** "Phone 1" comes before "Phone 2", wherever they stand. */
  ordinal: number;
  prefix?: Column;
}

function traitsOf(column: Column, { columns, sheet }: Layout): Traits {
  const alike = columns.filter(({ meaning }) => meaning === column.meaning);
  const kind = kindOf(column.heading);
  const isPlain = sheet.statedColumns || !column.heading || (kind && !column.heading.includes('('));
  // A prefix belongs to the next column of phones, or else to the last.
  const phoneOf = ({ index }: Column): Column | undefined => alike.find((phone) => phone.index > index) ?? alike.at(-1);
  return {
    needsLabel: !isPlain && alike.length > 1,
    isMobile: kind === 'mobile',
    ordinal: Number(/\d/.exec(column.heading)?.[0] ?? 0),
    prefix: columns.find((other) => other.meaning === 'phonePrefix' && phoneOf(other) === column),
  };
}

const LANDLINE_RANK = 10;

/** Reads a row's phones, mobiles first, and its e-mails. */
export function contactsReader(layout: Layout): (row: RowCells) => { phones: string[]; emails: string[] } {
  const traits = new Map(layout.columns.map((column) => [column, traitsOf(column, layout)]));
  const readNumber = layout.sheet.statedColumns ? readPhone : readPhoneCell;

  function wayOf(cell: Cell, reading: Reading<string>, row: RowCells, hasRemark = false): Way | [] {
    if (isProblem(reading)) {
      row.keep(cell, reading);
      return [];
    }
    const { value } = reading;
    const { needsLabel, isMobile, ordinal = 0 } = traits.get(cell.column) ?? {};
    const said = hasRemark ? cell.text : undefined;
    return {
      value,
      remark: needsLabel ? labelled(cell.column.heading, said ?? value) : said,
      rank: ordinal + ((value.startsWith('+39') ? value.startsWith('+393') : isMobile) ? 0 : LANDLINE_RANK),
    };
  }

  function phoneOf({ column, text: written }: Cell, row: RowCells): Way | [] {
    if (written.length > LONGEST_PHONE) return wayOf({ column, text: written }, { problem: 'phoneInvalid' }, row);
    const prefix = row.of('phonePrefix').find((cell) => cell.column === traits.get(column)?.prefix)?.text ?? '';
    const text = /^[\d(+]/.test(written) ? withPrefix(prefix, written) : written;
    const plain = readNumber(text);
    const hasRemark = isProblem(plain) && plain.problem !== 'phoneRounded' && REMARK.test(text);
    return wayOf({ column, text }, hasRemark ? readNumber(text.replace(REMARK, '')) : plain, row, hasRemark);
  }

  return (row) => ({
    phones: chooseAmong(
      valuesIn(row, 'phone', BETWEEN_PHONES).flatMap((cell) => phoneOf(cell, row)),
      row,
    ),
    emails: chooseAmong(
      valuesIn(row, 'email', BETWEEN_EMAILS).flatMap((cell) => wayOf(cell, readEmailCell(cell.text), row)),
      row,
    ),
  });
}
