import { isoOf } from './time.ts';
import { openDate } from './ledger.ts';
import { refuse, type Ruling } from './ruling.ts';
import {
  type BillFacts,
  type PAID_WITH,
  type PaymentMethod,
  sumOf,
  TILL_METHODS,
  type TillMethod,
  waivedAfter,
  waivedOnResale,
} from './till.ts';

// What each thing that a professional does at the till changes in a bill. The caller writes it down.

interface NewPayment {
  method: Exclude<PaymentMethod, 'card'>;
  /** Negative for money given back. */
  amount: number;
  paidAt: string;
  cameWithDone: boolean;
}

interface Payment extends NewPayment {
  _id: string;
}

/** A bill as the API sends it fits. */
export interface Bill extends BillFacts {
  kind: 'visit' | 'package';
  clientId: string | null;
  at: string;
  owed: number;
  payments: Payment[];
}

export interface BillChange {
  voided: Payment[];
  entered: NewPayment[];
  /** What is waived afterwards. */
  waived: number;
}

interface Money {
  method: TillMethod;
  amount: number;
}

/** What the professional says of the money as they mark a visit done. */
export interface PaidWith {
  paidWith?: (typeof PAID_WITH)[number];
  amount?: number;
  packageId?: string;
}

type Rewriting<Code extends string = never> = Ruling<
  BillChange,
  Code | 'moreThanPaid' | 'refundStands' | 'moreThanOwed'
>;

const isAssumed = ({ method }: Payment): boolean => method === 'shop';

export const waiverOf = (waived: number): BillChange => ({ voided: [], entered: [], waived });

/** Some payments are voided, and at most one is entered. */
function rewriting(bill: Bill, voided: Payment[], entry?: NewPayment): Rewriting {
  const entered = entry ? [entry] : [];
  const change = sumOf(entered) - sumOf(voided);
  const isGivenBack = [...entered, ...voided].some(({ amount }) => amount < 0);
  if (bill.paid + change < 0) return refuse(isGivenBack ? 'moreThanPaid' : 'refundStands');
  if (!isGivenBack && change > Math.max(0, bill.owed)) return refuse('moreThanOwed');
  return { voided, entered, waived: waivedAfter(bill, change, isGivenBack) };
}

interface PayableVisit {
  isPaidAtShop: boolean;
  wasConfirmed: boolean;
  isPaidByCard: boolean;
  isSession: boolean;
}

export function checkPayable(visit: PayableVisit): Ruling<null, 'alreadyPaid' | 'notAllowed' | 'paidByPackage'> {
  if (!visit.isPaidAtShop || !visit.wasConfirmed) return refuse(visit.isPaidByCard ? 'alreadyPaid' : 'notAllowed');
  return visit.isSession ? refuse('paidByPackage') : null;
}

/** A stated payment replaces the assumption that "done" made, so nothing counts twice. */
export function paying(bill: Bill, money: Money, now: number): Rewriting<'appointmentAlreadyDeleted'> {
  if (bill.standing === 'cancelled') return refuse('appointmentAlreadyDeleted');
  return rewriting(bill, bill.payments.filter(isAssumed), { ...money, paidAt: isoOf(now), cameWithDone: false });
}

export function givingBack(bill: Bill, { method, amount }: Money, now: number): Rewriting<'refundBySessions'> {
  if (bill.kind === 'package' && amount > -bill.owed) return refuse('refundBySessions');
  return rewriting(bill, [], { method, amount: -amount, paidAt: isoOf(now), cameWithDone: false });
}

export function waiving({ standing, waived, owed }: Bill): Ruling<BillChange, 'notAllowed'> {
  // What is still ahead has no debt to let go, and a new price settles what was paid in excess.
  if (standing === 'ahead' || (standing === 'missed' && owed > 0)) return refuse('notAllowed');
  return waiverOf(waived + owed);
}

/** Voids a payment and, given `money`, enters that in its place and under its date. Null: it is so already. */
export function correcting(
  bill: Bill,
  paymentId: string,
  money?: Money,
): Rewriting<'paymentVoided' | 'refundOfSessions'> | null {
  const wrong = bill.payments.find(({ _id }) => _id === paymentId);
  if (!wrong) return refuse('paymentVoided');
  const amount = Math.sign(wrong.amount) * (money?.amount ?? 0);
  // It went with some sessions, which only the package can give back.
  if (bill.kind === 'package' && wrong.amount < 0 && amount !== wrong.amount) return refuse('refundOfSessions');
  if (!money) return rewriting(bill, [wrong]);
  if (amount === wrong.amount && money.method === wrong.method) return null;
  return rewriting(bill, [wrong], { ...wrong, method: money.method, amount });
}

/**
 * For a visit that is said to be done again: puts the answer in the place of the payment that was only assumed. If it
 * enters a payment, that settles it. Null: there is no such payment, or no answer.
 */
export function replacingAssumed(bill: Bill, { paidWith, amount }: PaidWith): Rewriting | null {
  const assumed = bill.payments.find(isAssumed);
  if (!paidWith || !assumed) return null;
  const method = TILL_METHODS.find((each) => each === paidWith);
  const whole = assumed.amount + Math.max(0, bill.owed);
  return rewriting(bill, [assumed], method && { ...assumed, method, amount: amount ?? whole, cameWithDone: true });
}

/** What pays for a visit that is done: the package that it is a session of, one to draw on now, or the till. */
export function payerOf(
  { paidWith, packageId }: PaidWith,
  isSession: boolean,
): Ruling<'itsPackage' | { drawsOn: string } | 'till', 'invalidInput' | 'paidByPackage'> {
  if (isSession) {
    return paidWith && paidWith !== 'package' && paidWith !== 'later' ? refuse('paidByPackage') : 'itsPackage';
  }
  if (paidWith !== 'package') return 'till';
  return packageId ? { drawsOn: packageId } : refuse('invalidInput', { packageId: { problem: 'required' } });
}

/** What "done" enters in a visit's bill. Said again, `paidWith` settles all that it still owes, as a later payment would. */
export function settlingDone(
  bill: Bill,
  { paidWith, amount }: PaidWith,
  isRepeat: boolean,
  now: number,
): Rewriting<'notAllowed'> | null {
  const { paid, owed } = bill;
  if (owed <= 0 || paidWith === 'later' || paidWith === 'package') return null;
  // A part that is sent twice must not be taken twice.
  if (isRepeat && amount !== undefined) return null;
  if (paidWith === 'free') return waiving(bill);
  if (!paidWith && (paid !== 0 || isRepeat)) return null;
  const paidAt = isoOf(isRepeat ? now : openDate(Date.parse(bill.at), now));
  const money = paidWith ? { method: paidWith, amount: amount ?? owed } : { method: 'shop' as const, amount: owed };
  return rewriting(bill, [], { ...money, paidAt, cameWithDone: !isRepeat });
}

/** Takes back what "done" entered. Any other payment stays, as a deposit. */
export function reopening({ payments, paid }: Bill): Ruling<BillChange, 'refundStands'> {
  const voided = payments.filter(({ cameWithDone }) => cameWithDone);
  return sumOf(voided) > paid ? refuse('refundStands') : { voided, entered: [], waived: 0 };
}

/**
 * An order is frozen, so a visit that was changed has lost its own. Its new `bill` gets the payments that it had
 * `before`, each under its method and date. One that was only assumed follows the price. Null: it is no sale yet.
 */
export function resale(before: Bill, bill: Bill): BillChange | null {
  if (isNoSale({ ...bill, payments: before.payments })) return null;
  const stated = sumOf(before.payments.filter((payment) => !isAssumed(payment)));
  const entered = before.payments.map((payment) =>
    isAssumed(payment) ? { ...payment, amount: Math.max(bill.price, -stated) } : payment,
  );
  const waived = waivedOnResale(before, { ...bill, paid: sumOf(entered) }, bill.clientId === before.clientId);
  return { voided: before.payments, entered, waived };
}

/** Only its money makes a sale of a visit that is not done. */
export const isNoSale = ({ standing, payments }: Bill): boolean => standing !== 'due' && payments.length === 0;
