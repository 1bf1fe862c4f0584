import { stringify } from 'csv-stringify/sync';
import type { Sale } from '#contract/models/sales.ts';
import { dayFirst } from '#domain/calendar.ts';
import { type Cell, SALE_HEADINGS, saleCells } from './sales-table.ts';

function textOf(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return 'day' in cell ? dayFirst(cell.day, '/') : (cell.cents / 100).toFixed(2).replace('.', ',');
}

/** One row a sale and no totals, so that accounting programs can import it as it is. */
export function salesCsv(sales: Sale[]): string {
  return stringify([SALE_HEADINGS, ...sales.map((sale) => saleCells(sale).map(textOf))], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    escape_formulas: true,
  });
}
