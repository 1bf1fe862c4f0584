import { type Movement, sumsOf } from './ledger.ts';
import type { Origin, State } from './reservation.ts';
import { type Amounts, amountsOf, type ByMethod, byMethodOf, isNothing } from './sale-amounts.ts';
import type { PaymentMethod } from './till.ts';

export const LONGEST_SALES_PERIOD_DAYS = 367;

/** Every cent taken stands on exactly one line. Only `performed` makes the KPIs. */
export const SALE_LINES = [
  'performed',
  'lateCancellation',
  'noShow',
  'unvalidated',
  'upcoming',
  'direct',
  'package',
  'refunded',
] as const;
export type SaleLine = (typeof SALE_LINES)[number];

export const isOnline = (line: SaleLine): boolean => line !== 'direct' && line !== 'package';

/** `direct` is any visit that is paid at the shop. */
export type SaleOrigin = Origin | 'package';

export interface SoldVisit {
  state: State;
  origin: SaleOrigin;
  to: number;
}

/** How the sale stands now. `gross` is all that is left of it, whatever period is being read. */
export function lineOf({ origin, state, to }: SoldVisit, gross: number, now: number): SaleLine {
  if (origin !== 'marketplace') return origin;
  if (state === 'cancelled') return gross > 0 ? 'lateCancellation' : 'refunded';
  if (state === 'performed' || state === 'noShow') return state;
  return to <= now ? 'unvalidated' : 'upcoming';
}

export const ROW_KINDS = ['sale', 'refund', 'correction'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

export interface DatedEntry extends Movement {
  sourceId: string;
  at: number;
  method: PaymentMethod;
}

export interface SaleRow extends Amounts {
  kind: RowKind;
  at: number;
  byMethod: ByMethod;
}

function rowOf(entries: readonly DatedEntry[]): SaleRow {
  const amounts = amountsOf(sumsOf(entries));
  const kind = amounts.price > 0 ? 'sale' : amounts.refundAmount > 0 ? 'refund' : 'correction';
  const byMethod = byMethodOf((method) => amountsOf(sumsOf(entries.filter((each) => each.method === method))).gross);
  return { ...amounts, kind, byMethod, at: Math.min(...entries.map(({ at }) => at)) };
}

/** An order's entries as rows. By appointment they make one; by payment, one for each payment, refund or correction. */
export function rowsOf(entries: readonly DatedEntry[], by: 'appointment' | 'payment'): SaleRow[] {
  const keyOf = ({ sourceId, at }: DatedEntry): string => (by === 'payment' ? `${sourceId} ${at}` : '');
  const rows = Array.from(new Set(entries.map(keyOf)), (key) => rowOf(entries.filter((entry) => keyOf(entry) === key)));
  return rows.filter((row) => !isNothing(row));
}
