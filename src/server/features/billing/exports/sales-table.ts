import type { ExportedPeriod } from '#contract/endpoints/exports.ts';
import type { Sale } from '#contract/models/sales.ts';
import { type Amounts, totalsByMethod, totalsOf } from '#domain/sale-amounts.ts';
import { ROW_KIND_LABELS, SALE_LINE_LABELS } from '#domain/sale-labels.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { RowKind, SaleLine } from '#domain/sales.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '#domain/till.ts';
import { boundsOf, type Day, dayOf, timeOf, wallMinutesOf } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import type { Batches } from '#server/db/batches.ts';
import { salesIn } from '#server/features/billing/sales/sales.ts';
import { translate } from '#server/i18n.ts';

// The reader is an Italian accountant, whatever language the professional uses.

const lineName = (line: SaleLine): string => translate(SALE_LINE_LABELS[line], 'it-IT');

const kindName = (kind: RowKind): string => translate(ROW_KIND_LABELS[kind], 'it-IT');

/** In the files' order. */
const AMOUNT_NAMES: Record<keyof Amounts, string> = {
  price: 'Prezzo',
  discountAmount: 'Sconto',
  refundAmount: 'Rimborso',
  gross: 'Lordo',
  retained: 'Di cui trattenuto',
  directTakings: 'Di cui incasso diretto',
  commission: 'Commissione',
  net: 'Netto',
  paid: 'Pagato dal cliente',
  couponFunded: 'Coupon a carico di Premura',
};

const METHOD_NAMES: Record<PaymentMethod, string> = {
  card: 'Lordo online',
  cash: 'Lordo in contanti',
  pos: 'Lordo con POS',
  transfer: 'Lordo con bonifico',
  shop: 'Lordo in studio, metodo non indicato',
};

export type Cell = string | { day: Day } | { cents: number };

const AMOUNT_COLUMNS = Object.keys(AMOUNT_NAMES) as (keyof Amounts)[];

export const AMOUNT_HEADINGS: string[] = [...Object.values(AMOUNT_NAMES), ...Object.values(METHOD_NAMES)];

export function totalCells(sales: (Amounts & Pick<Sale, 'byMethod'>)[]): Cell[] {
  const [totals, byMethod] = [totalsOf(sales), totalsByMethod(sales)];
  const all = [...AMOUNT_COLUMNS.map((key) => totals[key]), ...PAYMENT_METHODS.map((method) => byMethod[method])];
  return all.map((cents) => ({ cents }));
}

interface Column {
  heading: string;
  /** In characters. */
  width: number;
  cellOf(sale: Sale): Cell;
}

export const amountWidth = (heading: string): number => Math.max(13, heading.length + 2);

const amounts = (keys: (keyof Amounts)[]): Column[] =>
  keys.map((key) => ({
    heading: AMOUNT_NAMES[key],
    width: amountWidth(AMOUNT_NAMES[key]),
    cellOf: (sale) => ({ cents: sale[key] }),
  }));

/** Accountants' programs import by position, so a new column goes last. */
export const SALE_COLUMNS: Column[] = [
  { heading: 'Data appuntamento', width: 19, cellOf: ({ from }) => ({ day: dayOf(Date.parse(from)) }) },
  { heading: 'Ora', width: 7, cellOf: ({ from }) => timeOf(wallMinutesOf(Date.parse(from))) },
  { heading: 'Data pagamento', width: 16, cellOf: ({ paidAt }) => ({ day: dayOf(Date.parse(paidAt)) }) },
  { heading: 'Cliente', width: 26, cellOf: ({ clientName }) => clientName },
  { heading: 'Servizio', width: 32, cellOf: ({ serviceName }) => serviceName },
  { heading: 'Tipo', width: 24, cellOf: ({ line }) => lineName(line) },
  ...amounts(['price', 'discountAmount', 'refundAmount', 'gross', 'retained', 'directTakings', 'commission', 'net']),
  // Excel would read an id such as 6789…e12 as a number.
  { heading: 'Riferimento', width: 30, cellOf: (sale) => `PR-${sale.reservationId ?? sale.packageId}` },
  ...amounts(['paid', 'couponFunded']),
  { heading: 'Movimento', width: 12, cellOf: ({ kind }) => kindName(kind) },
  ...PAYMENT_METHODS.map((method): Column => {
    const heading = METHOD_NAMES[method];
    return { heading, width: amountWidth(heading), cellOf: ({ byMethod }) => ({ cents: byMethod[method] }) };
  }),
];

export const SALE_HEADINGS: string[] = SALE_COLUMNS.map(({ heading }) => heading);

export const saleCells = (sale: Sale): Cell[] => SALE_COLUMNS.map((column) => column.cellOf(sale));

export function salesOf(scope: Scope, professionalId: string, { period, by, only }: ExportedPeriod): Batches<Sale> {
  return salesIn(scope, professionalId, { ...boundsOf(daysOfPeriod(period)), by, only });
}
