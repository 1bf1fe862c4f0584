import { stringify } from 'csv-stringify/sync';
import type { Sale } from '#contract/models/sales.ts';
import { dayFirst } from '#domain/calendar.ts';
import type { Batches } from '#server/db/batches.ts';
import { type Cell, SALE_HEADINGS, saleCells } from './sales-table.ts';

function textOf(cell: Exclude<Cell, string>): string {
  return 'day' in cell ? dayFirst(cell.day, '/') : (cell.cents / 100).toFixed(2).replace('.', ',');
}

const linesOf = (rows: Cell[][], bom = false): string =>
  stringify(rows, {
    bom,
    delimiter: ';',
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    escape_formulas: true,
    // Our own dates and amounts: a negative one must stay a number.
    cast: { object: (cell) => ({ value: textOf(cell as Exclude<Cell, string>), escape_formulas: false }) },
  });

/** No totals, so that accounting programs can import it as it is. */
export async function* salesCsv(batches: Batches<Sale>): AsyncGenerator<string> {
  yield linesOf([SALE_HEADINGS], true);
  for await (const sales of batches) yield linesOf(sales.map(saleCells));
}
