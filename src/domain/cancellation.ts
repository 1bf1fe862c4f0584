import { FREE_CANCELLATION_HOURS } from './limits.ts';
import { percentOf } from './money.ts';
import type { ReservationFacts } from './reservation.ts';
import { isPaidAtShop } from './till.ts';
import { HOUR } from './time.ts';

export const LATE_REFUND_PERCENT = 30;

/** Cancelling is free strictly before this instant. */
const freeCancellationDeadline = (from: string): number => Date.parse(from) - FREE_CANCELLATION_HOURS * HOUR;

export const isShortNotice = (from: string, now: number): boolean => now >= freeCancellationDeadline(from);

/** The professional has disturbed it, so the customer owes nothing for cancelling or for staying home. */
export const isDisturbed = ({ disturbances = [] }: Pick<ReservationFacts, 'disturbances'>): boolean =>
  disturbances.length > 0;

export type Terms = Pick<ReservationFacts, 'from'> &
  Partial<Pick<ReservationFacts, 'freeCancellationLost' | 'disturbances'>>;

/** This reservation is cancelled for free strictly before this instant. */
export function freeUntil(terms: Terms): number {
  if (isDisturbed(terms)) return Date.parse(terms.from);
  return terms.freeCancellationLost ? 0 : freeCancellationDeadline(terms.from);
}

/** The deadline of the ordinary free cancellation, if there is one and it is still to come. */
export function deadlineAhead({ from, freeCancellationLost }: Terms, now: number): number | null {
  return freeCancellationLost || isShortNotice(from, now) ? null : freeCancellationDeadline(from);
}

interface OpenMove extends Terms {
  moveAskedLate: boolean;
  /** Set if the times on offer were there before the free cancellation ended, which is at this instant. */
  chooseBy?: string | null;
}

/** Why a new time that is taken now comes with no free cancellation. Null: it has the ordinary terms. */
export function freeCancellationLoss(move: OpenMove, now: number): 'choseLate' | 'askedLate' | 'lostBefore' | null {
  if (move.chooseBy && now >= Date.parse(move.chooseBy)) return 'choseLate';
  // They could have had everything back, and booked the new time afresh.
  if (isDisturbed(move)) return null;
  if (move.freeCancellationLost) return 'lostBefore';
  return move.moveAskedLate ? 'askedLate' : null;
}

/** Choosing a time settles every disturbance but a place that is still in doubt. */
export function termsAfterMove(
  move: OpenMove & { hasOldAddress: boolean },
  from: string,
  now: number,
): Required<Terms> {
  return {
    from,
    freeCancellationLost: freeCancellationLoss(move, now) !== null,
    disturbances: move.hasOldAddress ? ['shopMoved'] : [],
  };
}

export interface RefundTerms {
  percentage: number;
  amount: number;
}

export type CancellingEvent =
  | 'cancelAsCustomer'
  | 'cancelAsProfessional'
  | 'cancelAsOperator'
  | 'cancelForChanges'
  | 'lapseProposal';

function refundPercentage(event: CancellingEvent, reservation: ReservationFacts, now: number): number {
  if (event === 'cancelForChanges') return LATE_REFUND_PERCENT;
  if (event !== 'cancelAsCustomer') return 100;
  // Turning down times that the professional proposed is the professional's cancellation in all but name.
  return reservation.moveState === 'proposed' || now < freeUntil(reservation) ? 100 : LATE_REFUND_PERCENT;
}

/** What the customer would get back now, of what no earlier refund has returned. Null when nothing was paid through us. */
export function refundTerms(event: CancellingEvent, reservation: ReservationFacts, now: number): RefundTerms | null {
  if (reservation.state === 'held' || isPaidAtShop(reservation)) return null;
  const percentage = refundPercentage(event, reservation, now);
  return { percentage, amount: percentOf(reservation.total - (reservation.refund?.amount ?? 0), percentage) };
}
