import type { ClosedBooking, ClosurePlan } from '#contract/models/closure.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { alternativesFor, type Displaced } from '#domain/alternatives.ts';
import type { Calendar } from '#domain/availability.ts';
import { refundTerms } from '#domain/cancellation.ts';
import { intervalOf } from '#domain/planning.ts';
import { type Interval, MINUTE, overlaps } from '#domain/time.ts';

interface Concern extends Displaced {
  reservation: Reservation;
  /** Null for an appointment outside the period. */
  kind: ClosedBooking['kind'] | null;
  losesOptions: boolean;
}

function kindOf({ state, origin, from }: Reservation, isSettled: boolean, now: number): ClosedBooking['kind'] {
  if (state === 'held') return 'held';
  if (origin === 'direct') return 'direct';
  if (Date.parse(from) <= now) return 'started';
  return isSettled ? 'proposed' : 'paid';
}

function concernOf(reservation: Reservation, period: Interval, now: number): Concern {
  const { movingOptions, moveState, materializedService, coordinates } = reservation;
  const visit = { duration: materializedService.duration, place: coordinates };
  const free = movingOptions.filter(({ isFree }) => isFree).map(({ from }) => Date.parse(from));
  const kept = free.filter((from) => !overlaps({ from, to: from + visit.duration * MINUTE }, period));
  const losesOptions = kept.length < free.length;
  const isSettled = moveState === 'proposed' && kept.length > 0 && !losesOptions;
  const kind = overlaps(intervalOf(reservation), period) ? kindOf(reservation, isSettled, now) : null;
  return { reservation, kind, losesOptions, visit, kept, from: Date.parse(reservation.from) };
}

function plannedOf({ reservation }: Concern, starts: number[]): ClosurePlan['offers'][number] {
  const { _id, from, buyer, materializedService, moveState } = reservation;
  return {
    _id,
    from,
    buyer: { firstName: buyer.firstName, lastName: buyer.lastName, phoneNumber: buyer.phoneNumber },
    materializedService: { name: materializedService.name },
    moveState,
    options: starts.map((start) => new Date(start).toISOString()),
  };
}

/** Node's `hash`. */
type Hash = (algorithm: 'sha256', text: string, encoding: 'base64url') => string;

interface Closing {
  period: Interval;
  /** Those in the period, and those anywhere that have starts on offer, by start. */
  reservations: Reservation[];
  /** Of the `daysAfter` the period. */
  calendar: Calendar;
}

export function closurePlanOf({ period, reservations, calendar }: Closing, now: number, hash: Hash): ClosurePlan {
  const concerns = reservations.map((reservation) => concernOf(reservation, period, now));
  const needy = concerns.filter(({ kind, losesOptions }) => kind === 'paid' || (kind === null && losesOptions));
  const others = concerns.filter((concern) => !needy.includes(concern));
  const found = alternativesFor(calendar, { displaced: needy, others }, period.to, now);

  const bookings: ClosedBooking[] = [];
  const offers: ClosurePlan['offers'] = [];
  for (const concern of concerns) {
    const { kind, reservation, kept, losesOptions } = concern;
    const planned = plannedOf(concern, found[needy.indexOf(concern)] ?? (kind === 'proposed' ? kept : []));
    const isRefundable = kind === 'paid' || kind === 'proposed';
    const refund = (isRefundable && refundTerms('cancelAsProfessional', reservation, now)?.amount) || 0;
    if (kind) bookings.push({ ...planned, kind, refund });
    else if (losesOptions) offers.push(planned);
  }
  return { version: hash('sha256', JSON.stringify([bookings, offers]), 'base64url'), bookings, offers };
}
