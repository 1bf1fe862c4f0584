import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { ClosedBooking, ClosurePlan } from '#contract/models/closure.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { alternativesFor, daysAfter, type Displaced } from '#domain/alternatives.ts';
import { refundTerms } from '#domain/cancellation.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { intervalOf, periodProblem } from '#domain/planning.ts';
import { type Interval, MINUTE, overlaps } from '#domain/time.ts';
import type { ProfessionalActor, Scope } from '#server/app.ts';
import { invalid } from '#server/failure.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import { MAY_YET_HAPPEN } from '#server/features/reservations/states.ts';

/** Those in the period, and those anywhere that have starts on offer. */
function concerned({ db, now }: Scope, actor: ProfessionalActor, period: Interval): Promise<ReservationRow[]> {
  const from = Math.max(period.from, now);
  const isInPeriod = sql<boolean>`r.ends_at > ${new Date(from)} and r.starts_at < ${new Date(period.to)}`;
  const hasOptions = sql<boolean>`r.move_state in ('offered', 'proposed') and r.starts_at > ${new Date(now)}`;
  return reservationRows(db, actor)
    .where(MAY_YET_HAPPEN)
    .where('r.startsAt', '>', new Date(now - DURATION_MINUTES.max * MINUTE))
    .where(sql<boolean>`((${isInPeriod}) or (${hasOptions}))`)
    .orderBy('r.startsAt')
    .orderBy('r.id')
    .execute();
}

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

/** What closing the period would do. It changes nothing, and answers the same for as long as the agenda does. */
export async function planClosure(scope: Scope, actor: ProfessionalActor, period: Interval): Promise<ClosurePlan> {
  const { db, now } = scope;
  const problem = periodProblem(period, now);
  if (problem) throw invalid({ to: problem });
  const reservations = await presentAll(scope, await concerned(scope, actor, period), actor);
  const concerns = reservations.map((reservation) => concernOf(reservation, period, now));
  const needy = concerns.filter(({ kind, losesOptions }) => kind === 'paid' || (kind === null && losesOptions));
  const calendar = await loadCalendar(db, actor.professionalId, daysAfter(period.to));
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
  const version = createHash('sha256')
    .update(JSON.stringify([bookings, offers]))
    .digest('base64url');
  return { version, bookings, offers };
}
