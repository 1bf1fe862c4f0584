import type { Sums } from './ledger.ts';
import { PAYMENT_METHODS, type PaymentMethod } from './till.ts';

export const AMOUNTS = [
  'price',
  'discountAmount',
  'refundAmount',
  'paid',
  'couponFunded',
  'gross',
  'retained',
  'directTakings',
  'commission',
  'net',
] as const;

/**
 * They add across: price − discount − refund = paid; paid + couponFunded = gross; gross − commission = net.
 * `retained` and `directTakings` say what takings were for, and add to nothing.
 */
export type Amounts = Record<(typeof AMOUNTS)[number], number>;

export function amountsOf(sums: Sums): Amounts {
  const refundAmount = sums.refund + sums.tillRefund;
  const paid = sums.payment + sums.tillPayment - refundAmount;
  const couponFunded = sums.coupon - sums.couponReturn;
  const gross = paid + couponFunded;
  const commission = sums.commission - sums.commissionReturn;
  return {
    price: sums.payment + sums.tillPayment + sums.coupon,
    discountAmount: sums.coupon,
    refundAmount,
    paid,
    couponFunded,
    gross,
    retained: sums.retention,
    directTakings: sums.tillPayment - sums.tillRefund,
    commission,
    net: gross - commission,
  };
}

export const isNothing = (amounts: Amounts): boolean => AMOUNTS.every((key) => amounts[key] === 0);

export function totalsOf(rows: readonly Amounts[]): Amounts {
  return Object.fromEntries(AMOUNTS.map((key) => [key, rows.reduce((sum, row) => sum + row[key], 0)])) as Amounts;
}

/** A gross, split by how it was paid. A coupon counts with its card payment. */
export type ByMethod = Record<PaymentMethod, number>;

export const byMethodOf = (grossOf: (method: PaymentMethod) => number): ByMethod =>
  Object.fromEntries(PAYMENT_METHODS.map((method) => [method, grossOf(method)])) as ByMethod;

export const totalsByMethod = (rows: readonly { byMethod: ByMethod }[]): ByMethod =>
  byMethodOf((method) => rows.reduce((sum, { byMethod }) => sum + byMethod[method], 0));
