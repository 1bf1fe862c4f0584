import { type } from 'arktype';
import { BILL_STANDINGS, TILL_METHODS } from '#domain/till.ts';

/** `shop` was assumed when the visit was marked done with no word of how it was paid. */
const Method = type.enumerated(...TILL_METHODS, 'shop');

export const TillPayment = type({
  _id: 'string',
  method: Method,
  /** Negative for money given back. */
  amount: 'number',
  paidAt: 'string',
  /** Reopening the visit takes it back. */
  cameWithDone: 'boolean',
});
export type TillPayment = typeof TillPayment.infer;

/** The account of a visit that is paid at the shop, or of a package. */
export const Bill = type({
  /** The reservation's or the package's id. */
  _id: 'string',
  kind: '"visit" | "package"',
  standing: type.enumerated(...BILL_STANDINGS),
  /** Null once the client is deleted. */
  clientId: 'string | null',
  clientName: 'string',
  serviceId: 'string',
  serviceName: 'string',
  /** The visit's start, or when the package was sold. */
  at: 'string',
  price: 'number',
  paid: 'number',
  /** What the professional let go or, when negative, keeps beyond the price. */
  waived: 'number',
  /** Negative when there is money to give back. */
  owed: 'number',
  /** Oldest first, without those that were voided. */
  payments: TillPayment.array(),
});
export type Bill = typeof Bill.infer;

export const OpenBills = type({ owed: 'number', toGiveBack: 'number', count: 'number', bills: Bill.array() });
export type OpenBills = typeof OpenBills.infer;

export const TillLine = type({
  paymentId: 'string',
  billId: 'string',
  billKind: Bill.get('kind'),
  /** `correction` changes a payment of a month that has ended. `voided` was taken back, and is in no total. */
  kind: '"payment" | "refund" | "correction" | "voided"',
  method: Method,
  amount: 'number',
  at: 'string',
  clientName: 'string',
  serviceName: 'string',
});
export type TillLine = typeof TillLine.infer;

export const TillDay = type({
  day: 'string',
  /** `corrected` is the part of `total` that moved no money on this day. */
  methods: type({ method: Method, total: 'number', corrected: 'number' }).array(),
  total: 'number',
  /** Card payments made online on this day, less their refunds and before commission. Not in `total`. */
  online: 'number',
  /** The day's visits with a price to pay at the shop that have ended and are neither done nor missed. */
  unmarked: 'number',
  lines: TillLine.array(),
});
export type TillDay = typeof TillDay.infer;
