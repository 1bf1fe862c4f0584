import writeXlsxFile, { type CellObject, type Row } from 'write-excel-file/node';
import type { ExportedPeriod } from '#contract/endpoints/exports.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Sale } from '#contract/models/sales.ts';
import { dayFirst, eachMonth, monthOf } from '#domain/calendar.ts';
import { daysOfPeriod, isYear, totalsOf } from '#domain/sales-period.ts';
import { SALE_LINES } from '#domain/sales.ts';
import { fullName } from '#domain/wording.ts';
import { AMOUNT_HEADINGS, amountCells, type Cell, lineName, SALE_HEADINGS, saleCells } from './sales-table.ts';

const NOTES = [
  'Lordo meno commissione dà il netto. Trattenuto (annullamenti tardivi e assenze) e incasso diretto sono già compresi nel lordo.',
  'Lo sconto di un coupon è a carico di Premura: il cliente paga meno, il netto non cambia.',
  'Un rimborso sta sulla riga della sua vendita, in qualunque giorno sia avvenuto.',
];

/** A typed cell: text is never a formula, and Excel shows dates and amounts in the reader's own way. */
function typed(cell: Cell): CellObject {
  if (typeof cell === 'string') return { type: String, value: cell, format: '@' };
  return 'day' in cell
    ? { type: Date, value: new Date(cell.day), format: 'dd/mm/yyyy', align: 'left' }
    : { type: Number, value: cell.cents / 100, format: '#,##0.00' };
}

const bold = (row: CellObject[]): Row => row.map((cell) => ({ ...cell, fontWeight: 'bold' }));

function headings(names: string[]): Row {
  return bold(
    names.map((name) => ({
      ...typed(name),
      backgroundColor: '#e4f2ee',
      align: [...AMOUNT_HEADINGS, 'Vendite'].includes(name) ? 'right' : 'left',
    })),
  );
}

function totalsTable(heading: string, groups: [name: string, sales: Sale[]][]): Row[] {
  const rowOf = (name: string, sales: Sale[]): CellObject[] => [
    typed(name),
    { type: Number, value: sales.length },
    ...amountCells(totalsOf(sales)).map(typed),
  ];
  const all = groups.flatMap(([, sales]) => sales);
  return [
    headings([heading, 'Vendite', ...AMOUNT_HEADINGS]),
    ...groups.map((group) => rowOf(...group)),
    bold(rowOf('Totale', all)),
    [],
  ];
}

function summary(me: ProfessionalData, sales: Sale[], { period, by }: ExportedPeriod): Row[] {
  const { firstDay, lastDay } = daysOfPeriod(period);
  const facts = [
    ['Professionista', fullName(me)],
    ['Partita IVA', me.vatNumber],
    ['Codice fiscale', me.fiscalCode],
    ['Periodo', `dal ${dayFirst(firstDay, '/')} al ${dayFirst(lastDay, '/')}`],
    ['Criterio', by === 'payment' ? 'per data di pagamento' : 'per data di appuntamento'],
  ].filter((fact): fact is string[] => fact.every(Boolean));
  const byMonth = Map.groupBy(sales, (sale) => monthOf(Date.parse(by === 'payment' ? sale.paidAt : sale.from)));
  const months = eachMonth({ firstDay, lastDay });
  return [
    bold([typed('Vendite su Premura, in euro')]),
    ...facts.map((fact) => fact.map(typed)),
    [],
    ...totalsTable(
      'Tipo',
      SALE_LINES.map((line) => [lineName(line), sales.filter((sale) => sale.line === line)]),
    ),
    ...(isYear(period)
      ? totalsTable(
          'Mese',
          months.map((month) => [dayFirst(month, '/'), byMonth.get(month) ?? []]),
        )
      : []),
    ...NOTES.map((note) => [typed(note)]),
  ];
}

const widths = (...all: number[]): { width: number }[] => all.map((width) => ({ width }));
const AMOUNT_WIDTHS = AMOUNT_HEADINGS.map((heading) => Math.max(13, heading.length + 2));

export function salesXlsx(me: ProfessionalData, sales: Sale[], period: ExportedPeriod): Promise<Buffer> {
  return writeXlsxFile([
    {
      sheet: 'Vendite',
      data: [headings(SALE_HEADINGS), ...sales.map((sale) => saleCells(sale).map(typed))],
      columns: widths(19, 7, 16, 26, 32, 24, ...AMOUNT_WIDTHS, 30),
      stickyRowsCount: 1,
      orientation: 'landscape',
    },
    {
      sheet: 'Riepilogo',
      data: summary(me, sales, period),
      columns: widths(28, 10, ...AMOUNT_WIDTHS),
      orientation: 'landscape',
    },
  ]).toBuffer();
}
