import { balanceOf, type Movement, sumsOf } from './ledger.ts';

type Balances = Record<'held' | 'owed' | 'refundsDue' | 'disputed', number>;

type Flow =
  | 'taken'
  | 'refunded'
  | 'commission'
  | 'coupons'
  | 'sent'
  | 'writtenOff'
  | 'disputeFees'
  | 'disputeLosses'
  | 'earned';

const balancesOf = (entries: readonly Movement[]): Balances => ({
  held: balanceOf('professionalHeld', entries),
  owed: 0 - balanceOf('professionalOwed', entries),
  refundsDue: balanceOf('refundsDue', entries),
  disputed: balanceOf('disputed', entries),
});

/** The platform's card money in a period, from the entries before it and those within it. */
export function figuresOf(
  before: readonly Movement[],
  within: readonly Movement[],
): Record<Flow, number> & Record<'opening' | 'closing', Balances> {
  const sums = sumsOf(within);
  return {
    taken: sums.payment,
    refunded: sums.refund,
    commission: sums.commission - sums.commissionReturn,
    coupons: sums.coupon - sums.couponReturn,
    sent: sums.transfer - sums.transferReversal,
    writtenOff: sums.debtClosure,
    disputeFees: sums.disputeFee,
    disputeLosses: sums.disputeLoss,
    // What a bank holds is not lost yet.
    earned: balanceOf('platform', within) + sums.disputeHold,
    opening: balancesOf(before),
    closing: balancesOf([...before, ...within]),
  };
}
