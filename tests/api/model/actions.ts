import { BOOKING_ACTIONS } from './booking-actions.ts';
import { CASE_ACTIONS } from './case-actions.ts';
import { MONEY_ACTIONS } from './money-actions.ts';
import { PACKAGE_ACTIONS } from './package-actions.ts';
import { TILL_ACTIONS } from './till-actions.ts';

export const ACTIONS = { ...BOOKING_ACTIONS, ...TILL_ACTIONS, ...PACKAGE_ACTIONS, ...MONEY_ACTIONS, ...CASE_ACTIONS };

export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

/** Each gets a step of its own: it judges its own effect, or beside another it would leave a difference for a person to settle. */
export const SOLITARY = new Set<ActionName>(['suspend', 'enableAccount', 'refundInDashboard', 'bounceRefund']);

/** The others weigh 1. Bookings must outnumber the many ways in which they end. */
const WEIGHTS: Partial<Record<ActionName, number>> = {
  hold: 12,
  holdWithCoupon: 8,
  pay: 24,
  requestMove: 3,
  answerMove: 3,
  acceptOption: 3,
  proposeMove: 2,
  bookDirect: 5,
  takeDeposit: 2,
  markPaid: 2,
  sellPackage: 2,
  bookSessions: 3,
  cancelLate: 2,
  jumpClock: 2,
  scan: 3,
  reportAbsence: 2,
  dispute: 2,
  enableAccount: 5,
  // Months would go by with nothing in them.
  almost80Days: 0,
  after80Days: 0,
};

export const WEIGHTED_NAMES = ACTION_NAMES.flatMap((name) => Array.from({ length: WEIGHTS[name] ?? 1 }, () => name));
