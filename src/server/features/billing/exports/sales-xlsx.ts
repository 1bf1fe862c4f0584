import type { ExportedPeriod } from '#contract/endpoints/exports.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Sale } from '#contract/models/sales.ts';
import { dayFirst, eachMonth, monthOf } from '#domain/calendar.ts';
import { type Amounts, totalsByMethod, totalsOf } from '#domain/sale-amounts.ts';
import { sectionsOf } from '#domain/sale-labels.ts';
import { daysOfPeriod, isYear } from '#domain/sales-period.ts';
import type { Month } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { found } from '#server/failure.ts';
import { translate } from '#server/i18n.ts';
import { bold, heading, type Row, type Value } from '#server/xlsx/cells.ts';
import { xlsxOf } from '#server/xlsx/xlsx.ts';
import { AMOUNT_HEADINGS, amountWidth, SALE_COLUMNS, SALE_HEADINGS, saleCells, totalCells } from './sales-table.ts';

const NOTES = [
  'Prezzo meno sconto e rimborso dà il pagato dal cliente. Con il coupon a carico di Premura dà il lordo. Lordo meno commissione dà il netto.',
  'Trattenuto (annullamenti tardivi e assenze) e incasso diretto sono già compresi nel lordo, che le ultime colonne dividono per metodo.',
  'Lo sconto di un coupon è a carico di Premura: il cliente paga meno, il netto non cambia.',
];

const NOTE_ON_REFUNDS = {
  appointment: 'Un rimborso sta sulla riga della sua vendita, in qualunque giorno sia avvenuto.',
  payment:
    'Un rimborso è una riga a sé, nel giorno in cui è stato disposto; così una rettifica. Gli importi di un mese concluso non cambiano più; il Tipo dice com’è la vendita oggi.',
};

/** Sales that the summary need not tell apart, added up so that their rows need not be kept. */
interface Subtotal extends Amounts, Pick<Sale, 'line' | 'kind' | 'byMethod'> {
  month: Month;
  count: number;
}

function subtotalsOf(sales: Sale[], { by }: ExportedPeriod): Subtotal[] {
  const monthOfSale = (sale: Sale): Month => monthOf(Date.parse(by === 'payment' ? sale.paidAt : sale.from));
  const groups = Map.groupBy(sales, (sale) => `${sale.line} ${sale.kind} ${monthOfSale(sale)}`);
  return Array.from(groups.values(), (alike) => {
    const first = found(alike[0]);
    const sums = { ...totalsOf(alike), byMethod: totalsByMethod(alike), count: alike.length };
    return { ...sums, line: first.line, kind: first.kind, month: monthOfSale(first) };
  });
}

const headings = (names: string[]): Row =>
  names.map((name) => heading(name, [...AMOUNT_HEADINGS, 'Vendite', 'Righe'].includes(name)));

function totalsTable(title: string, counted: string, groups: [name: string, subtotals: Subtotal[]][]): Row[] {
  const rowOf = (name: string, subtotals: Subtotal[]): Value[] => [
    name,
    subtotals.reduce((sum, { count }) => sum + count, 0),
    ...totalCells(subtotals),
  ];
  const all = groups.flatMap(([, subtotals]) => subtotals);
  return [
    headings([title, counted, ...AMOUNT_HEADINGS]),
    ...groups.map((group) => rowOf(...group)),
    bold(rowOf('Totale', all)),
    [],
  ];
}

function summary(
  me: ProfessionalData,
  subtotals: Subtotal[],
  { period, by = 'appointment', only }: ExportedPeriod,
): Row[] {
  const { firstDay, lastDay } = daysOfPeriod(period);
  const facts = [
    ['Professionista', fullName(me)],
    ['Partita IVA', me.vatNumber],
    ['Codice fiscale', me.fiscalCode],
    ['Periodo', `dal ${dayFirst(firstDay, '/')} al ${dayFirst(lastDay, '/')}`],
    ['Criterio', by === 'payment' ? 'per data di pagamento' : 'per data di appuntamento'],
    ['Incassi', only && 'solo quelli online'],
  ].filter((fact): fact is string[] => fact.every(Boolean));
  const counted = by === 'payment' ? 'Righe' : 'Vendite';
  const months = eachMonth({ firstDay, lastDay });
  return [
    bold(['Vendite su Premura, in euro']),
    ...facts,
    [],
    ...totalsTable(
      'Tipo',
      counted,
      sectionsOf(subtotals, by).map(({ label, rows }) => [translate(label, 'it-IT'), rows]),
    ),
    ...(isYear(period)
      ? totalsTable(
          'Mese',
          counted,
          months.map((month) => [dayFirst(month, '/'), subtotals.filter((each) => each.month === month)]),
        )
      : []),
    ...[...NOTES, NOTE_ON_REFUNDS[by]].map((note) => [note]),
  ];
}

export function salesXlsx(
  me: ProfessionalData,
  batches: Iterable<Sale[]> | AsyncIterable<Sale[]>,
  period: ExportedPeriod,
): AsyncGenerator<Uint8Array> {
  const subtotals: Subtotal[] = [];
  async function* listed(): AsyncGenerator<Row[]> {
    yield [headings(SALE_HEADINGS)];
    for await (const sales of batches) {
      subtotals.push(...subtotalsOf(sales, period));
      yield sales.map(saleCells);
    }
  }
  // Its turn comes after the list's, so it adds up the very rows that were written.
  function* summed(): Generator<Row[]> {
    yield summary(me, subtotals, period);
  }
  return xlsxOf([
    { name: 'Vendite', batches: listed(), widths: SALE_COLUMNS.map(({ width }) => width), hasHeadings: true },
    { name: 'Riepilogo', batches: summed(), widths: [28, 10, ...AMOUNT_HEADINGS.map(amountWidth)] },
  ]);
}
