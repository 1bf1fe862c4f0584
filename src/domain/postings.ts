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
import type { DisputeStatus } from './release.ts';
import type { RefundStatus } from './reservation.ts';
import type { Step } from './transfers.ts';

export interface RefundFacts {
  id: string;
  amount: number;
  status: RefundStatus;
  /** The platform's part of `amount`. */
  feeRefunded: number;
  /** The part that the customer had from their bank. */
  paidByDispute: number;
  orderedAt: number;
}

export interface TransferFacts extends Step {
  id: string;
  status: RefundStatus;
}

interface DisputeFacts {
  status: DisputeStatus;
  withdrawn: number;
  fee: number;
}

/** Money that the professional took themselves or, when negative, gave back. */
export interface TillFacts {
  id: string;
  amount: number;
  paidAt: number;
  /** It was written in by mistake. */
  isVoid: boolean;
}

/** A card payment. */
export interface PaymentFacts {
  id: string;
  amount: number;
  /** The platform's part of `amount`: its commission less the coupon. */
  fee: number;
  discountAmount: number;
  paidAt: number;
  /** The customer did not come, and the professional keeps it. */
  isForfeited: boolean;
  /** What it paid for will not happen. */
  isCancelled: boolean;
  /** Oldest first. */
  refunds: readonly RefundFacts[];
  transfers: readonly TransferFacts[];
  disputes: readonly DisputeFacts[];
}

/** `sourceId` is the payment, or one of its refunds or transfers. Each correction of a source's kind is its next revision. */
export interface Posting extends Movement {
  sourceId: string;
  revision: number;
  fromAccount: Account;
  toAccount: Account;
  at: number;
}

/** What the ledger should add up to for one source, in the kinds that it names. */
interface Standing {
  sourceId: string;
  /** Null for what follows Stripe's answer, and counts from when that is heard. */
  at: number | null;
  sums: Partial<Sums>;
}

function paymentSums({ amount, fee, discountAmount, isForfeited }: PaymentFacts): Partial<Sums> {
  return {
    payment: amount,
    coupon: discountAmount,
    commission: fee + discountAmount,
    retention: isForfeited ? amount + discountAmount : 0,
  };
}

/** With the first refund the platform stops funding its coupon. What is left of a cancelled visit is retained. */
function refundStandings(payment: PaymentFacts): Standing[] {
  return payment.refunds.flatMap(({ id, amount, status, feeRefunded, paidByDispute, orderedAt }, index) => {
    const couponReturn = index === 0 ? payment.discountAmount : 0;
    const whenCancelled = (index === 0 ? payment.amount : 0) - amount;
    const retention = payment.isCancelled ? whenCancelled : payment.isForfeited ? -amount - couponReturn : 0;
    const sums = { refund: amount, couponReturn, commissionReturn: feeRefunded + couponReturn, retention };
    return [
      { sourceId: id, at: orderedAt, sums },
      { sourceId: id, at: null, sums: { refundPayout: status === 'Succeeded' ? amount : paidByDispute } },
    ];
  });
}

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** The part of a refund that is Stripe's to send, because no bank has paid it. */
export const outstanding = ({ amount, paidByDispute }: { amount: number; paidByDispute: number }): number =>
  amount - paidByDispute;

/** What the banks have given the customer, and no refund accounts for. */
export function unmatchedChargebacks({ disputes, refunds }: Pick<PaymentFacts, 'disputes' | 'refunds'>): number {
  const lost = disputes.filter(({ status }) => status === 'lost');
  return total(lost.map(({ withdrawn }) => withdrawn)) - total(refunds.map(({ paidByDispute }) => paidByDispute));
}

function disputeSums(payment: PaymentFacts): Partial<Sums> {
  const { disputes } = payment;
  return {
    disputeHold: total(disputes.map(({ status, withdrawn }) => (status === 'lost' ? 0 : withdrawn))),
    disputeLoss: unmatchedChargebacks(payment),
    disputeFee: total(disputes.map(({ fee }) => fee)),
  };
}

function standingsOf(payment: PaymentFacts): Standing[] {
  return [
    { sourceId: payment.id, at: payment.paidAt, sums: paymentSums(payment) },
    { sourceId: payment.id, at: null, sums: disputeSums(payment) },
    ...refundStandings(payment),
    ...payment.transfers.map(({ id, kind, amount, status }) => ({
      sourceId: id,
      at: null,
      sums: { [kind]: status === 'Succeeded' ? amount : 0 },
    })),
  ];
}

type Posted = readonly (Movement & { sourceId: string })[];

function missingFrom(posted: Posted, standings: Standing[], now: number): Posting[] {
  return standings.flatMap(({ sourceId, at, sums }) => {
    const own = posted.filter((entry) => entry.sourceId === sourceId);
    const entered = sumsOf(own);
    const missing = (kind: EntryKind): number => (sums[kind] ?? entered[kind]) - entered[kind];
    return ENTRY_KINDS.filter(missing).map((kind) => ({
      sourceId,
      kind,
      revision: own.filter((entry) => entry.kind === kind).length,
      fromAccount: MOVEMENTS[kind][0],
      toAccount: MOVEMENTS[kind][1],
      amount: missing(kind),
      at: openDate(at ?? now, now),
    }));
  });
}

/** The entries that bring the ledger in line with a payment and all that followed it. None, if it already is. */
export const postingsDue = (payment: PaymentFacts, posted: Posted, now: number): Posting[] =>
  missingFrom(posted, standingsOf(payment), now);

export function tillPostingsDue({ id, amount, paidAt, isVoid }: TillFacts, posted: Posted, now: number): Posting[] {
  const sums = { [amount > 0 ? 'tillPayment' : 'tillRefund']: isVoid ? 0 : Math.abs(amount) };
  return missingFrom(posted, [{ sourceId: id, at: paidAt, sums }], now);
}

/** The platform's part of a further refund. It is rounded on the total, so that a whole payment returns its whole fee. */
export function feeShareOf(amount: number, { refunds, fee, amount: paid }: PaymentFacts): number {
  const refunded = total(refunds.map((refund) => refund.amount)) + amount;
  return shareOf(fee, refunded, paid) - total(refunds.map(({ feeRefunded }) => feeRefunded));
}

/** What no refund has claimed yet. */
export const leftToRefund = ({ amount, refunds }: PaymentFacts): number =>
  amount - total(refunds.map((refund) => refund.amount));
