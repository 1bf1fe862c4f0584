import { type } from 'arktype';
import { WAITS_FOR } from '#domain/release.ts';
import { ACTORS, MODES, REFUND_STATUSES, STATES } from '#domain/reservation.ts';
import { Party } from './people.ts';

// What is booked, and what anybody wrote about it, can tell of a person's health: no model here has a field for it.

const RefundStatus = type.enumerated(...REFUND_STATUSES);

export const FoundReservation = type({
  _id: 'string',
  from: 'string',
  to: 'string',
  state: type.enumerated(...STATES),
  customer: Party,
  professional: Party,
  total: 'number',
  refunded: 'number',
  refundStatus: RefundStatus.or('null'),
  paymentIntentId: 'string | null',
});
export type FoundReservation = typeof FoundReservation.infer;

export const RefundRecord = type({
  _id: 'string',
  createdAt: 'string',
  amount: 'number',
  reason: '"cancellation" | "operator" | "case" | "strayPayment" | "dispute" | "dashboard"',
  status: RefundStatus,
  failure: 'string | null',
});
export type RefundRecord = typeof RefundRecord.infer;

const TransferRecord = type({
  _id: 'string',
  createdAt: 'string',
  kind: '"transfer" | "transferReversal" | "debt" | "debtRepayment" | "debtClosure"',
  amount: 'number',
  status: RefundStatus,
  failure: 'string | null',
});
export type TransferRecord = typeof TransferRecord.infer;

export const ReservationRecord = FoundReservation.merge({
  mode: type.enumerated(...MODES),
  createdAt: 'string',
  cancelledBy: type.enumerated(...ACTORS, null),
  canCancel: 'boolean',
  /** The price is `total + discount`. */
  discount: 'number',
  /** Before the discount, which comes out of it. */
  commission: 'number',
  paid: 'number',
  refundable: 'number',
  /** A bank holds the payment, and nothing can be sent back until it decides. */
  isDisputed: 'boolean',
  refunds: RefundRecord.array(),
  /** The professional's share that has not left, why, and until when at the latest as things stand. */
  held: type({ amount: 'number', waitsFor: type.enumerated(...WAITS_FOR), releaseAt: 'string' }).or('null'),
  transfers: TransferRecord.array(),
  /** As a case has it. */
  timeline: type({ at: 'string', event: 'string', text: 'string' }).array(),
});
export type ReservationRecord = typeof ReservationRecord.infer;
