import type { PaymentStatus, ReservationFacts, State } from './reservation.ts';

/** The ways in which a professional takes money themselves. */
export const TILL_METHODS = ['cash', 'pos', 'transfer'] as const;
export type TillMethod = (typeof TILL_METHODS)[number];

/** `card` is online. `shop` was taken at the shop by a visit being marked done, with no word of how. */
export const PAYMENT_METHODS = ['card', ...TILL_METHODS, 'shop'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const isPaidAtShop = ({ origin, paysAtShop }: Pick<ReservationFacts, 'origin' | 'paysAtShop'>): boolean =>
  origin === 'direct' || paysAtShop === true;

/** The answers to "how was it paid?". `later` leaves it owed. */
export const PAID_WITH = [...TILL_METHODS, 'package', 'later', 'free'] as const;

/** A package is `due` from its sale, and a visit once it is done. A no-show owes nothing, but may be charged. */
export const BILL_STANDINGS = ['ahead', 'due', 'missed', 'cancelled'] as const;
export type BillStanding = (typeof BILL_STANDINGS)[number];

const STANDING_IN: Record<State, BillStanding> = {
  held: 'cancelled',
  expired: 'cancelled',
  cancelled: 'cancelled',
  confirmed: 'ahead',
  performed: 'due',
  noShow: 'missed',
};

/** A package has no state. */
export const standingOf = (state: State | null): BillStanding => (state ? STANDING_IN[state] : 'due');

/** The account of one visit or package at the till, in cents. */
export interface BillFacts {
  standing: BillStanding;
  price: number;
  paid: number;
  /** What the professional let go or, when negative, keeps beyond the price. */
  waived: number;
}

/** Negative when there is money to give back, such as the deposit of a cancelled visit. */
export const owedOf = ({ standing, price, paid, waived }: BillFacts): number =>
  (standing === 'cancelled' ? 0 : price) - waived - paid;

/**
 * What stays waived once `change` is added to what was paid. A waiver never outgrows the gap that it closes, and money
 * given back for something sold is a discount: it does not become a debt.
 */
export function waivedAfter(bill: BillFacts, change: number, isGivenBack: boolean): number {
  const gap = owedOf({ ...bill, waived: 0 }) - change;
  const isDiscount = isGivenBack && bill.standing === 'due' && bill.waived >= 0;
  const wanted = isDiscount ? Math.max(0, gap - Math.max(0, owedOf(bill))) : bill.waived;
  return Math.min(Math.max(wanted, Math.min(0, gap)), Math.max(0, gap));
}

/** A waiver is an amount, so a higher price is owed. Only a wholly free visit follows the price, for its own client. */
export function waivedOnResale(before: BillFacts, after: BillFacts, isSameClient: boolean): number {
  const wasFree = before.waived > 0 && before.waived >= before.price;
  const gift = isSameClient ? after.price : 0;
  return waivedAfter({ ...after, waived: wasFree ? gift : before.waived }, 0, false);
}

export const sumOf = (entries: readonly { amount: number }[]): number =>
  entries.reduce((sum, { amount }) => sum + amount, 0);

/** Null where the till has nothing to say: a card's payment decides, or none has begun. */
export function paymentStatusAtTill(
  isLive: boolean,
  till: { paid: number; owed: number } | undefined,
  isSession: boolean,
): PaymentStatus | null {
  if (till && !isLive) return till.paid > 0 ? 'paid' : 'refunded';
  if (till) return till.owed > 0 ? 'waitingPayment' : 'paid';
  return isSession && isLive ? 'paid' : null;
}
