import { PRICE_CENTS } from './limits.ts';
import type { Reading } from './problems.ts';

/** `cents × part / whole`, rounded half up. The other side of a split is always a subtraction. */
export const shareOf = (cents: number, part: number, whole: number): number =>
  Math.floor((2 * cents * part + whole) / (2 * whole));

export const percentOf = (cents: number, percent: number): number => shareOf(cents, percent, 100);

/** What a visit is sold at: quoted when it is booked, and frozen in its order. */
export interface SaleTerms {
  price: number;
  /** A percentage. */
  commission: number;
  commissionAmount: number;
  discountAmount: number;
}

/** What the customer pays. */
export const totalOf = ({ price, discountAmount }: SaleTerms): number => price - discountAmount;

export function quoteOf(price: number, commission: number, couponPercent = 0): SaleTerms {
  const [commissionAmount, discountAmount] = [percentOf(price, commission), percentOf(price, couponPercent)];
  return { price, commission, commissionAmount, discountAmount };
}

export interface PriceSplit {
  discountAmount: number;
  commissionAmount: number;
  /** What the customer pays. */
  total: number;
  /** What the professional keeps, with or without a coupon. */
  net: number;
}

/** The operator funds a coupon out of its commission, so a coupon above the commission cannot apply. */
export const couponApplies = (couponPercent: number, commissionPercent: number): boolean =>
  couponPercent <= commissionPercent;

export function splitPrice(price: number, commissionPercent: number, couponPercent = 0): PriceSplit {
  const terms = quoteOf(price, commissionPercent, couponPercent);
  const { commissionAmount, discountAmount } = terms;
  return { discountAmount, commissionAmount, total: totalOf(terms), net: price - commissionAmount };
}

/** The operator's share of what the customer pays. */
export const feeOf = (split: Pick<PriceSplit, 'commissionAmount' | 'discountAmount'>): number =>
  split.commissionAmount - split.discountAmount;

/** Cents, from euros as people write them: "45", "45,5", "45.50", "€ 45,50", "1.250,00", "1,250.00". */
export function readEuros(typed: string): Reading<number> {
  const text = typed.replaceAll(/€|euro?|\s/gi, '');
  if (text === '') return { problem: 'required' };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return { problem: 'priceAmbiguous', limit: Number(text.replace(/\D/, '')) };

  const [, euros, cents = ''] =
    /^(\d{1,9})(?:[.,](\d{0,2}))?$/.exec(text) ??
    /^(\d{1,3}(?:\.\d{3}){1,2}),(\d{0,2})$/.exec(text) ??
    /^(\d{1,3}(?:,\d{3}){1,2})\.(\d{0,2})$/.exec(text) ??
    [];
  if (euros === undefined) return { problem: 'priceUnreadable' };
  return { value: Number(euros.replaceAll(/\D/g, '')) * 100 + Number(cents.padEnd(2, '0')) };
}

export function checkPrice(cents: number): Reading<number> {
  if (!Number.isInteger(cents)) return { problem: 'notWholeNumber' };
  return cents >= PRICE_CENTS.min && cents <= PRICE_CENTS.max ? { value: cents } : { problem: 'priceRange' };
}

export function readPrice(typed: string): Reading<number> {
  const reading = readEuros(typed);
  return 'value' in reading ? checkPrice(reading.value) : reading;
}
