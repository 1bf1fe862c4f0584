import { monthOf } from './calendar.ts';

/**
 * `professionalHeld` is what we owe a professional, `professionalPaid` what their Stripe account has had, and
 * `professionalOwed`, below zero, their debt. `refundsDue` is what we owe a customer, `disputed` what a bank holds
 * until it decides, and `stripe` its fees for that. `visits` and `retained` hold no money: they say what takings were for.
 */
export type Account =
  | 'customer'
  | 'platform'
  | 'professionalHeld'
  | 'professionalPaid'
  | 'professionalOwed'
  | 'disputed'
  | 'stripe'
  | 'till'
  | 'refundsDue'
  | 'visits'
  | 'retained';

/** Every way that money moves: from one account to another. */
export const MOVEMENTS = {
  payment: ['customer', 'professionalHeld'],
  coupon: ['platform', 'professionalHeld'],
  commission: ['professionalHeld', 'platform'],
  transfer: ['professionalHeld', 'professionalPaid'],
  tillPayment: ['customer', 'till'],
  tillRefund: ['till', 'customer'],
  refund: ['professionalHeld', 'refundsDue'],
  couponReturn: ['professionalHeld', 'platform'],
  commissionReturn: ['platform', 'professionalHeld'],
  refundPayout: ['refundsDue', 'customer'],
  transferReversal: ['professionalPaid', 'professionalHeld'],
  debt: ['professionalOwed', 'professionalHeld'],
  debtRepayment: ['professionalHeld', 'professionalOwed'],
  debtClosure: ['platform', 'professionalOwed'],
  disputeHold: ['platform', 'disputed'],
  disputeLoss: ['platform', 'customer'],
  disputeFee: ['platform', 'stripe'],
  retention: ['visits', 'retained'],
} as const satisfies Record<string, readonly [from: Account, to: Account]>;
export type EntryKind = keyof typeof MOVEMENTS;
export const ENTRY_KINDS = Object.keys(MOVEMENTS) as EntryKind[];

/** Cents. A negative amount takes back what an earlier entry of its kind said. */
export interface Movement {
  kind: EntryKind;
  amount: number;
}

export type Sums = Record<EntryKind, number>;

const NOTHING = Object.fromEntries(ENTRY_KINDS.map((kind) => [kind, 0])) as Sums;

export function sumsOf(entries: Iterable<Movement>): Sums {
  const sums = { ...NOTHING };
  for (const { kind, amount } of entries) sums[kind] += amount;
  return sums;
}

/** What has come into an account, less what has left it. */
export function balanceOf(account: Account, entries: readonly Movement[]): number {
  const signOf = (kind: EntryKind): number =>
    Number(MOVEMENTS[kind][1] === account) - Number(MOVEMENTS[kind][0] === account);
  return entries.reduce((balance, { kind, amount }) => balance + signOf(kind) * amount, 0);
}

/** The day under which to enter something that belongs to `at`. A month closes when it ends, and takes no more. */
export const openDate = (at: number, now: number): number => (monthOf(at) === monthOf(now) ? at : now);
