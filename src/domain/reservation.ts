import type { CaseBrief } from './cases.ts';

export const MODES = ['home', 'store'] as const;
export type Mode = (typeof MODES)[number];

/** `direct`: written in by the professional, paid at the venue, with no commission. */
export const ORIGINS = ['marketplace', 'direct'] as const;
export type Origin = (typeof ORIGINS)[number];

/** `held` awaits payment; `expired` is a hold that ran out or was replaced. */
export const STATES = ['held', 'confirmed', 'performed', 'noShow', 'cancelled', 'expired'] as const;
export type State = (typeof STATES)[number];

/** `requested` by the customer, then `offered` three times in answer; or `proposed` by the professional unasked. */
export const MOVE_STATES = ['none', 'requested', 'offered', 'proposed'] as const;
export type MoveState = (typeof MOVE_STATES)[number];

/** How the last request ended, if it left the appointment where it was against the customer's wish. */
export const MOVE_OUTCOMES = ['declined', 'lapsed'] as const;
export type MoveOutcome = (typeof MOVE_OUTCOMES)[number];

export const MOVE_KINDS = ['customerRequest', 'customerSelf', 'professional'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** What a professional did to an appointment: proposed other times, moved the shop, ignored a request, was suspended. */
export const DISTURBANCES = ['proposal', 'shopMoved', 'unanswered', 'suspension'] as const;
export type Disturbance = (typeof DISTURBANCES)[number];

export const PERFORMED_STATUSES = ['reserved', 'performed', 'cancelled'] as const;
export type PerformedStatus = (typeof PERFORMED_STATUSES)[number];

export const PAYMENT_STATUSES = ['waitingPayment', 'inProgress', 'paid', 'refused', 'refunded'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const REFUND_STATUSES = ['Pending', 'Succeeded', 'Failed'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

/** Feeling unwell; family or personal matter; work or another commitment; other. */
export const CANCELLATION_REASONS = ['bat', 'friend', 'upload', 'other'] as const;

/** The reasons that we give ourselves. They say nothing of a person. */
export const OWN_REASONS = [
  'tooManyChanges',
  'proposalDeclined',
  'proposalLapsed',
  'professionalUnavailable',
  'claimUpheld',
  'disputeLost',
] as const;

export const isOwnReason = (reason: string | null): boolean => OWN_REASONS.some((key) => key === reason);

export const ACTORS = ['user', 'professional', 'operator'] as const;
export type Actor = (typeof ACTORS)[number];

export const PERFORMED_STATUS_OF: Record<State, PerformedStatus> = {
  held: 'reserved',
  confirmed: 'reserved',
  noShow: 'reserved',
  performed: 'performed',
  cancelled: 'cancelled',
  expired: 'cancelled',
};

/** Neither cancelled nor expired. */
export const isLive = (state: State): boolean => PERFORMED_STATUS_OF[state] !== 'cancelled';

/** The time of a customer who did not come is free for another. */
export const takesUpTime = (state: State): boolean => isLive(state) && state !== 'noShow';

/** Held or confirmed: it has no outcome yet. */
export const mayYetHappen = (state: State): boolean => state === 'held' || state === 'confirmed';

/** What the rules need to know. A reservation as the API sends it fits, so server and screens ask the same code. */
export interface ReservationFacts {
  state: State;
  origin: Origin;
  paysAtShop?: boolean;
  from: string;
  to: string;
  total: number;
  noShowAt?: string;
  cases?: CaseBrief[];
  refund: { amount: number } | null;
  holdExpiresAt: string | null;
  moveState: MoveState;
  movingOptions: readonly { isFree: boolean }[];
  movingHistory: readonly { kind: MoveKind }[];
  freeCancellationLost: boolean;
  hasOldAddress: boolean;
  /** Missing from a reservation that an older desktop app cached. */
  disturbances?: readonly Disturbance[];
  confirmationAskedAt: string | null;
  contestedAt: string | null;
  reviewId: string | null;
  professional: { allowsSelfMove: boolean };
}

export type DisplayState =
  | 'unpaid'
  | 'reserved'
  | 'direct'
  | 'moveRequested'
  | 'performed'
  | 'noShow'
  | 'cancelled'
  | 'refunded';

export function displayState(
  reservation: Pick<ReservationFacts, 'state' | 'origin' | 'moveState'> & { refund: { status: RefundStatus } | null },
): DisplayState {
  const { state, origin, moveState, refund } = reservation;
  if (state === 'cancelled' || state === 'expired') return refund?.status === 'Succeeded' ? 'refunded' : 'cancelled';
  if (state === 'held') return 'unpaid';
  if (state !== 'confirmed') return state;
  if (moveState !== 'none') return 'moveRequested';
  return origin === 'direct' ? 'direct' : 'reserved';
}
