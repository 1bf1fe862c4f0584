import type { ExportedPeriod } from '#contract/endpoints/exports.ts';
import type { Sale } from '#contract/models/sales.ts';
import { AMOUNTS, type Amounts, amountsOf, daysOfPeriod } from '#domain/sales-period.ts';
import { SALE_LINE_LABELS } from '#domain/sale-labels.ts';
import type { SaleLine } from '#domain/sales.ts';
import { boundsOf, type Day, dayOf, timeOf, wallMinutesOf } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { listSales } from '#server/features/billing/sales/sales.ts';
import { translate } from '#server/i18n.ts';

// The reader is an Italian accountant, whatever language the professional uses.

export const lineName = (line: SaleLine): string => translate(SALE_LINE_LABELS[line], 'it-IT');

const AMOUNT_NAMES: Record<keyof Amounts, string> = {
  price: 'Prezzo',
  discountAmount: 'Sconto',
  refundAmount: 'Rimborso',
  gross: 'Lordo',
  retained: 'Di cui trattenuto',
  directTakings: 'Di cui incasso diretto',
  commission: 'Commissione',
  net: 'Netto',
};

export type Cell = string | { day: Day } | { cents: number };

export const AMOUNT_HEADINGS: string[] = AMOUNTS.map((key) => AMOUNT_NAMES[key]);
export const amountCells = (amounts: Amounts): Cell[] => AMOUNTS.map((key) => ({ cents: amounts[key] }));

export const SALE_HEADINGS: string[] = [
  'Data appuntamento',
  'Ora',
  'Data pagamento',
  'Cliente',
  'Servizio',
  'Tipo',
  ...AMOUNT_HEADINGS,
  'Riferimento',
];

export function saleCells(sale: Sale): Cell[] {
  const from = Date.parse(sale.from);
  return [
    { day: dayOf(from) },
    timeOf(wallMinutesOf(from)),
    { day: dayOf(Date.parse(sale.paidAt)) },
    sale.clientName,
    sale.serviceName,
    lineName(sale.line),
    ...amountCells(amountsOf(sale)),
    // Excel would read an id such as 6789…e12 as a number.
    `PR-${sale.reservationId}`,
  ];
}

export function salesOf(scope: Scope, professionalId: string, { period, by }: ExportedPeriod): Promise<Sale[]> {
  return listSales(scope, professionalId, { ...boundsOf(daysOfPeriod(period)), by });
}
