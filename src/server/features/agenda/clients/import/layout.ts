import type { SheetChoice } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT, namesClient } from '#domain/client-import.ts';
import { fold } from '#domain/fold.ts';
import type { Day } from '#domain/time.ts';
import { Failure, invalid } from '#server/failure.ts';
import { samplesOf, textOf } from './cells.ts';
import { guessColumns } from './guess-columns.ts';
import { findHeader, headingOf, kindOf, speaksOfClients } from './headings.ts';
import type { Column, Layout, Sheet, SheetRow } from './sheet.ts';

const JUDGED_CELLS = 30;

type Table = Pick<Layout, 'index' | 'sheet' | 'header' | 'rows'> & { filled: number[] };

function headerOf(sheet: Sheet, chosen: number | undefined): SheetRow | undefined {
  if (sheet.statedColumns || chosen === 0) return undefined;
  if (chosen === undefined) return findHeader(sheet.rows)?.row;
  const header = sheet.rows.slice(0, IMPORT_LIMIT.titleRows).find(({ number }) => number === chosen);
  if (!header) throw invalid({ sheets: { problem: 'notFound' } });
  return header;
}

function tableOf(sheet: Sheet, index: number, choice?: SheetChoice): Table {
  const header = headerOf(sheet, choice?.headerRow);
  const rows = sheet.rows.filter(({ number }) => number > (header?.number ?? 0));
  // Cells past the headings of a CSV file come from a separator in the text, and make no column.
  const width = header?.cells.length ?? Infinity;
  const filled = new Set<number>();
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) if (at < width && !filled.has(at) && textOf(cell)) filled.add(at);
    if (filled.size > IMPORT_LIMIT.columns) throw new Failure('sheetTooLarge');
  }
  return { index, sheet, header, rows, filled: [...filled].toSorted((a, b) => a - b) };
}

function guessedColumns({ sheet, header, rows, filled }: Table, today: Day): Column[] {
  if (sheet.statedColumns) return sheet.statedColumns.filter(({ index }) => filled.includes(index));
  const sampled = filled.map((index) => ({
    index,
    heading: headingOf(header?.cells[index]),
    samples: samplesOf(rows, index, JUDGED_CELLS),
  }));
  return guessColumns(sampled, today);
}

function withChoice(columns: Column[], choice?: SheetChoice): Column[] {
  const chosen = new Map(choice?.columns?.map(({ column, meaning }) => [column, meaning]));
  return columns.map((column) => {
    const meaning = chosen.get(column.index);
    return meaning ? { ...column, meaning, isUnsure: false } : column;
  });
}

const headingsOf = ({ header }: Pick<Layout, 'header'>): string[] =>
  (header?.cells ?? []).map((cell) => fold(headingOf(cell))).filter(Boolean);

/**
 * The sheets that are named after clients. If none is, the first that looks like a list of people, and those with the
 * same headings: "A-L" and "M-Z", but not the suppliers.
 */
function likelySheets(layouts: Omit<Layout, 'included'>[]): number[] {
  const lists = layouts.filter(({ columns }) =>
    columns.some(({ meaning, isUnsure }) => namesClient(meaning) && !isUnsure),
  );
  const named = lists.filter(({ sheet }) => speaksOfClients(sheet.name));
  if (named.length > 0) return named.map(({ index }) => index);
  const main =
    lists.find((list) => headingsOf(list).filter(kindOf).length > 1) ??
    lists[0] ??
    layouts.toSorted((a, b) => b.rows.length - a.rows.length)[0];
  const key = main && headingsOf(main).toSorted().join();
  return layouts
    .filter((each) => each === main || (key && headingsOf(each).toSorted().join() === key))
    .map(({ index }) => index);
}

/** How to read each sheet that holds something: as the user chose, or else as guessed. */
export function layOut(sheets: Sheet[], choices: SheetChoice[], today: Day): Layout[] {
  if (choices.some(({ sheet }) => sheet >= sheets.length)) throw invalid({ sheets: { problem: 'notFound' } });
  const choiceOf = (index: number): SheetChoice | undefined => choices.find(({ sheet }) => sheet === index);
  const tables = sheets.flatMap((sheet, index) =>
    sheet.rows.length > 0 ? tableOf(sheet, index, choiceOf(index)) : [],
  );
  if (tables.flatMap(({ filled }) => filled).length > IMPORT_LIMIT.columnsInAll) throw new Failure('sheetTooLarge');

  const guessed = tables.map((table) => ({ ...table, columns: guessedColumns(table, today) }));
  const likely = likelySheets(guessed);
  return guessed.map((layout) => ({
    ...layout,
    included: choiceOf(layout.index)?.included ?? likely.includes(layout.index),
    columns: withChoice(layout.columns, choiceOf(layout.index)),
  }));
}
