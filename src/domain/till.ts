import type { ReservationFacts } from './reservation.ts';

/** The ways in which a professional takes money themselves. */
export const TILL_METHODS = ['cash', 'pos', 'transfer'] as const;
export type TillMethod = (typeof TILL_METHODS)[number];

/** `card` is online. `shop` was taken at the shop by a visit being marked done, with no word of how. */
export const PAYMENT_METHODS = ['card', ...TILL_METHODS, 'shop'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const isPaidAtShop = ({ origin, paysAtShop }: Pick<ReservationFacts, 'origin' | 'paysAtShop'>): boolean =>
  origin === 'direct' || paysAtShop === true;
