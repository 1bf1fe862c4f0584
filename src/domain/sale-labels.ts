import { type Message, msg } from './message.ts';
import { ROW_KINDS, type RowKind, SALE_LINES, type SaleLine } from './sales.ts';
import type { PaymentMethod } from './till.ts';

/** On screen, on paper and in the exports. */
export const SALE_LINE_LABELS: Record<SaleLine, Message> = {
  performed: msg('Prestazione svolta'),
  lateCancellation: msg('Annullamento tardivo'),
  noShow: msg('Assenza'),
  unvalidated: msg('Pagata, non convalidata'),
  upcoming: msg('Pagata, da svolgere'),
  direct: msg('Prenotazione diretta'),
  package: msg('Pacchetto'),
  refunded: msg('Rimborsata per intero'),
};

export const ROW_KIND_LABELS: Record<RowKind, Message> = {
  sale: msg('Vendita'),
  refund: msg('Rimborso'),
  correction: msg('Rettifica'),
};

/** How totals are set out. A sale's line moves on with its visit, so by payment date they go by kind of row, which stays. */
export function sectionsOf<Row extends { line: SaleLine; kind: RowKind }>(
  rows: readonly Row[],
  by: 'appointment' | 'payment',
): { label: Message; rows: Row[] }[] {
  return by === 'payment'
    ? ROW_KINDS.map((kind) => ({ label: ROW_KIND_LABELS[kind], rows: rows.filter((row) => row.kind === kind) }))
    : SALE_LINES.map((line) => ({ label: SALE_LINE_LABELS[line], rows: rows.filter((row) => row.line === line) }));
}

export const METHOD_LABELS: Record<PaymentMethod, Message> = {
  card: msg('Online'),
  cash: msg('Contanti'),
  pos: msg('POS'),
  transfer: msg('Bonifico'),
  shop: msg('Non indicato'),
};
