import { type } from 'arktype';

const Balances = type({
  /** Waiting to be sent to professionals. */
  held: 'number',
  /** Professionals' debts. */
  owed: 'number',
  /** Refunds that are ordered and have not reached the customer. */
  refundsDue: 'number',
  /** Withdrawn by banks until they decide a dispute. */
  disputed: 'number',
});

/**
 * Card money, in cents, each net of what was taken back. They add up:
 * `taken − refunded = commission − coupons − writtenOff + sent + (change of held) − (change of owed)`, and
 * `earned = commission − coupons − writtenOff − disputeFees − disputeLosses`.
 */
export const Figures = type({
  month: 'string',
  taken: 'number',
  refunded: 'number',
  commission: 'number',
  coupons: 'number',
  sent: 'number',
  /** Debts that the operator closed. */
  writtenOff: 'number',
  disputeFees: 'number',
  /** What banks took for money that had been refunded already. */
  disputeLosses: 'number',
  earned: 'number',
  opening: Balances,
  closing: Balances,
});
export type Figures = typeof Figures.infer;
