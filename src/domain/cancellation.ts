import { percentOf } from './money.ts';
import type { ReservationFacts } from './reservation.ts';
import { HOUR } from './time.ts';

export const FREE_CANCELLATION_HOURS = 24;
export const LATE_REFUND_PERCENT = 30;

/** Cancelling is free strictly before this instant. */
const freeCancellationDeadline = (from: string): number => Date.parse(from) - FREE_CANCELLATION_HOURS * HOUR;

export const isShortNotice = (from: string, now: number): boolean => now >= freeCancellationDeadline(from);

type Terms = Pick<ReservationFacts, 'from'> & Partial<Pick<ReservationFacts, 'freeCancellationLost' | 'relocatedAt'>>;

/** This reservation is cancelled for free strictly before this instant. A new address gives a day more, up to the start. */
export function freeUntil({ from, freeCancellationLost, relocatedAt }: Terms): number {
  const usual = freeCancellationLost ? 0 : freeCancellationDeadline(from);
  const afterRelocation = relocatedAt ? Date.parse(relocatedAt) + FREE_CANCELLATION_HOURS * HOUR : 0;
  return Math.max(usual, Math.min(afterRelocation, Date.parse(from)));
}

export interface RefundTerms {
  percentage: number;
  amount: number;
}

export type CancellingEvent = 'cancelAsCustomer' | 'cancelAsProfessional' | 'cancelForChanges' | 'lapseProposal';

function refundPercentage(event: CancellingEvent, reservation: ReservationFacts, now: number): number {
  if (event === 'cancelForChanges') return LATE_REFUND_PERCENT;
  // Turning down times that the professional proposed is the professional's cancellation in all but name.
  if (event === 'cancelAsProfessional' || reservation.moveState === 'proposed') return 100;
  return now < freeUntil(reservation) ? 100 : LATE_REFUND_PERCENT;
}

/** What the customer would get back now, of what no earlier refund has returned. Null when nothing was paid through us. */
export function refundTerms(event: CancellingEvent, reservation: ReservationFacts, now: number): RefundTerms | null {
  if (reservation.state === 'held' || reservation.origin === 'direct') return null;
  const percentage = refundPercentage(event, reservation, now);
  return { percentage, amount: percentOf(reservation.total - (reservation.refund?.amount ?? 0), percentage) };
}
