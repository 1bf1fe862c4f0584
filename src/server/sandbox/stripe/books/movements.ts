import { DAY } from '#domain/time.ts';
import type { Charge, Movement, Transfer } from './tables.ts';

// What each event does to the balances, at Stripe's standard terms for European cards in Italy.

const PROCESSING = { rate: 0.015, fixed: 25 };
const DAYS_PENDING = 3;
/** Charged when a dispute opens, for good, and again for contesting it, which a win gives back. */
export const DISPUTE_FEE = 2000;

export type NewMovement = Omit<Movement, 'position' | 'isPaidOut'>;

/** The object that moves the money. */
export interface Cause {
  id: string;
  created: Date;
  paymentIntentId?: string | null;
  pendingUntil?: Date | null;
}

/** Stripe's days are UTC's. */
export function startOfDay(instant: Date, daysOn = 0): Date {
  return new Date((Math.floor(instant.getTime() / DAY) + daysOn) * DAY);
}

/** When the money of a charge becomes available. */
export const dueDateOf = (paidAt: Date): Date => startOfDay(paidAt, DAYS_PENDING);

/** On the platform's balance. */
export function movement(cause: Cause, kind: Movement['kind'], amount: number, fee = 0): NewMovement {
  const { id: sourceId, created, paymentIntentId = null, pendingUntil = null } = cause;
  return { accountId: null, kind, sourceId, paymentIntentId, amount, fee, pendingUntil, created };
}

/** From the platform to a connected account, or back when negative. */
export function passage(
  cause: Cause,
  kind: Movement['kind'],
  { accountId, amount }: Pick<Transfer, 'accountId' | 'amount'>,
): NewMovement[] {
  return amount === 0 ? [] : [movement(cause, kind, -amount), { ...movement(cause, kind, amount), accountId }];
}

/** No refund gives the processing fee back. */
export function takings(charge: Cause & Pick<Charge, 'amount'>): NewMovement {
  return movement(charge, 'charge', charge.amount, Math.round(charge.amount * PROCESSING.rate) + PROCESSING.fixed);
}
