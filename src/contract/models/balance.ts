import { type } from 'arktype';
import { WAITS_FOR } from '#domain/release.ts';
import { TRANSFER_KINDS } from '#domain/transfers.ts';

export const Balance = type({
  /** With the platform, until the visits are done. */
  held: 'number',
  /** Sent to their Stripe account so far, less what was taken back. */
  transferred: 'number',
  /** Kept back from the next transfers. */
  owed: 'number',
});
export type Balance = typeof Balance.infer;

const ForVisit = type({
  amount: 'number',
  reservationId: 'string',
  from: 'string',
  serviceName: 'string',
  /** Empty for a payment that came too late to book anything. */
  clientName: 'string',
});

export const WaitingShare = ForVisit.merge({
  waitsFor: type.enumerated(...WAITS_FOR),
  /** When it is sent at the latest, or after a refusal tried again. A validation or a closed case sends it sooner. */
  until: 'string',
});
export type WaitingShare = typeof WaitingShare.infer;

/** `amount` is always positive: `kind` says which way it went. */
export const BalanceMovement = ForVisit.merge({
  _id: 'string',
  kind: type.enumerated(...TRANSFER_KINDS),
  at: 'string',
});
export type BalanceMovement = typeof BalanceMovement.infer;
