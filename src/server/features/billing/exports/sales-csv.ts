import { stringify } from 'csv-stringify/sync';
import type { Sale } from '#contract/models/sales.ts';
import { dayFirst } from '#domain/calendar.ts';
import type { Batches } from '#server/db/batches.ts';
import { type Cell, SALE_HEADINGS, saleCells } from './sales-table.ts';

function textOf(cell: Exclude<Cell, string>): string {
  return 'day' in cell ? dayFirst(cell.day, '/') : (cell.cents / 100).toFixed(2).replace('.', ',');
}

/** Our own negative amount must stay a number. Options for a cell are slow, so no other gets them. */
const unescaped = (value: string): string | { value: string; escape_formulas: false } =>
  value.startsWith('-') ? { value, escape_formulas: false } : value;

const linesOf = (rows: Cell[][], bom = false): string =>
  stringify(rows, {
    bom,
    delimiter: ';',
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    escape_formulas: true,
    cast: { object: (cell) => unescaped(textOf(cell as Exclude<Cell, string>)) },
  });

/** No totals, so that accounting programs can import it as it is. */
export async function* salesCsv(batches: Batches<Sale>): AsyncGenerator<string> {
  yield linesOf([SALE_HEADINGS], true);
  for await (const sales of batches) yield linesOf(sales.map(saleCells));
}
