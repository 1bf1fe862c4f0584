import {
  type Account,
  ENTRY_KINDS,
  type EntryKind,
  type Movement,
  MOVEMENTS,
  openDate,
  type Sums,
  sumsOf,
} from './ledger.ts';
import { shareOf } from './money.ts';
import type { RefundStatus } from './reservation.ts';

/** `shop`: the professional took it themselves. */
export type PaymentMethod = 'card' | 'shop';

export interface RefundFacts {
  id: string;
  amount: number;
  status: RefundStatus;
  /** These two are Stripe's own figures, and null unless it has succeeded. */
  feeRefunded: number | null;
  transferReversed: number | null;
  orderedAt: number;
}

export interface PaymentFacts {
  id: string;
  method: PaymentMethod;
  amount: number;
  /** The platform's part of `amount`: its commission less the coupon. */
  fee: number;
  discountAmount: number;
  paidAt: number;
  /** It was written in by mistake. */
  isVoid: boolean;
  /** The customer did not come, and the professional keeps it. */
  isForfeited: boolean;
  /** Oldest first. */
  refunds: readonly RefundFacts[];
}

/** `sourceId` is the payment or one of its refunds. Each correction of a source's kind is its next revision. */
export interface Posting extends Movement {
  sourceId: string;
  revision: number;
  fromAccount: Account;
  toAccount: Account;
  at: number;
}

/** What the ledger should add up to for one source. */
interface Standing {
  sourceId: string;
  at: number;
  sums: Partial<Sums>;
}

function paymentSums({ method, amount, fee, discountAmount, isVoid, isForfeited }: PaymentFacts): Partial<Sums> {
  if (isVoid) return {};
  if (method === 'shop') return { tillPayment: amount };
  return {
    payment: amount,
    coupon: discountAmount,
    commission: fee + discountAmount,
    transfer: amount - fee,
    retention: isForfeited ? amount + discountAmount : 0,
  };
}

/** The platform's part of each refund: Stripe's figure, or until then whatever keeps the total in proportion. */
function feeShares({ amount: paid, fee, refunds }: PaymentFacts): Map<string, number> {
  const shares = new Map<string, number>();
  const settledFirst = refunds.toSorted((a, b) => Number(a.feeRefunded === null) - Number(b.feeRefunded === null));
  let [refunded, returned] = [0, 0];
  for (const { id, amount, feeRefunded } of settledFirst) {
    refunded += amount;
    const share = feeRefunded ?? shareOf(fee, refunded, paid) - returned;
    returned += share;
    shares.set(id, share);
  }
  return shares;
}

/** The first refund ends the sale: the platform stops funding its coupon, and what is left is retained. */
function refundStandings(payment: PaymentFacts): Standing[] {
  const shares = feeShares(payment);
  return payment.refunds.map(({ id, amount, status, transferReversed, orderedAt }, index) => {
    const share = shares.get(id) ?? 0;
    const couponReturn = index === 0 ? payment.discountAmount : 0;
    const sums = {
      refund: amount,
      couponReturn,
      commissionReturn: share + couponReturn,
      retention: (index === 0 ? payment.amount : 0) - amount,
      ...(status === 'Succeeded' && { refundPayout: amount, transferReversal: (transferReversed ?? 0) - share }),
    };
    return { sourceId: id, at: orderedAt, sums };
  });
}

/** These follow Stripe's answer, which can come days after the refund was ordered. */
const DATED_WHEN_HEARD: readonly EntryKind[] = ['refundPayout', 'transferReversal'];

/** The entries that bring the ledger in line with a payment and its refunds. None, if it already is. */
export function postingsDue(
  payment: PaymentFacts,
  posted: readonly (Movement & { sourceId: string })[],
  now: number,
): Posting[] {
  const standings = [{ sourceId: payment.id, at: payment.paidAt, sums: paymentSums(payment) }];
  return [...standings, ...refundStandings(payment)].flatMap(({ sourceId, at, sums }) => {
    const own = posted.filter((entry) => entry.sourceId === sourceId);
    const entered = sumsOf(own);
    return ENTRY_KINDS.filter((kind) => (sums[kind] ?? 0) !== entered[kind]).map((kind) => ({
      sourceId,
      kind,
      revision: own.filter((entry) => entry.kind === kind).length,
      fromAccount: MOVEMENTS[kind][0],
      toAccount: MOVEMENTS[kind][1],
      amount: (sums[kind] ?? 0) - entered[kind],
      at: DATED_WHEN_HEARD.includes(kind) ? now : openDate(at, now),
    }));
  });
}
