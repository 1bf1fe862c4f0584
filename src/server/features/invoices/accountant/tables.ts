import { sumOf } from '#domain/invoices/accounts.ts';
import type { Day } from '#domain/time.ts';
import { inParts } from '#server/db/batches.ts';
import { bold, heading as headingCell, type Row, type Sheet, type Value } from '#server/xlsx/cells.ts';

export interface Column<Item> {
  heading: string;
  /** In characters. */
  width: number;
  cellOf(item: Item): Value;
  /** Of a column of figures. */
  totalOf?(items: Item[]): Value;
}

export function text<Item>(
  heading: string,
  width: number,
  of: (item: Item) => string | null | undefined,
): Column<Item> {
  return { heading, width, cellOf: of };
}

export function date<Item>(heading: string, of: (item: Item) => Day | null | undefined): Column<Item> {
  const cellOf = (day: Day | null | undefined): Value => day && { day };
  return { heading, width: Math.max(12, heading.length + 2), cellOf: (item) => cellOf(of(item)) };
}

function figures<Item>(heading: string, of: (item: Item) => number, cellOf: (sum: number) => Value): Column<Item> {
  const width = Math.max(13, heading.length + 2);
  return { heading, width, cellOf: (item) => cellOf(of(item)), totalOf: (items) => cellOf(sumOf(items, of)) };
}

export const money = <Item>(heading: string, of: (item: Item) => number): Column<Item> =>
  figures(heading, of, (cents) => ({ cents }));

export const count = <Item>(heading: string, of: (item: Item) => number): Column<Item> =>
  figures(heading, of, (value) => value);

/** Headings, a row for each item, and their totals. */
export function* table<Item>(columns: Column<Item>[], items: Item[]): Generator<Row[]> {
  yield [columns.map((column) => headingCell(column.heading, column.totalOf !== undefined))];
  for (const some of inParts(items)) yield some.map((item) => columns.map((column) => column.cellOf(item)));
  yield [bold(columns.map((column, index) => column.totalOf?.(items) ?? (index === 0 ? 'Totale' : '')))];
}

export const notes = (...lines: string[]): Row[] => [[], ...lines.map((line) => [line])];

export function sheetOf<Item>(name: string, columns: Column<Item>[], items: Item[], ...lines: string[]): Sheet {
  function* batches(): Generator<Row[]> {
    yield* table(columns, items);
    yield notes(...lines);
  }
  return { name, batches: batches(), widths: columns.map(({ width }) => width), hasHeadings: true };
}
