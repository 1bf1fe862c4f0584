import { DESK_DAYS } from '#contract/desk/reads.ts';
import type { AgendaEntry, Period, Reservation } from '#contract/models/reservation.ts';
import { addDays, daysOfMonth, isInRange, lastDayProblem } from '#domain/calendar.ts';
import { daysOfStarts, fitsIn, visitOf } from '#domain/fits.ts';
import { LONGEST_AGENDA_DAYS } from '#domain/limits.ts';
import { intervalOf, seriesStarts } from '#domain/planning.ts';
import { isLive } from '#domain/reservation.ts';
import { boundsOf, dayOf, type DayRange, overlaps } from '#domain/time.ts';
import { calendarOf } from '#main/desk/calendar.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText, startingIn } from '#main/desk/visits.ts';
import type { Readers } from './reader.ts';

export function entryOf(reservation: Reservation): AgendaEntry {
  const { _id, state, origin, paysAtShop, from, to, mode, address, coordinates, moveState } = reservation;
  const { needsNewOptions, cases, buyer, materializedService, package: session, refund } = reservation;
  return {
    _id,
    state,
    origin,
    paysAtShop,
    from,
    to,
    mode,
    address,
    coordinates,
    moveState,
    needsNewOptions,
    cases,
    buyer: { firstName: buyer.firstName, lastName: buyer.lastName },
    materializedService: { name: materializedService.name },
    package: session && { number: session.number, of: session.of },
    refund: refund && !isLive(state) ? { refundPercentage: refund.refundPercentage, status: refund.status } : null,
  };
}

/** By start. */
export const periodsWhere = <Time extends Pick<Period, 'from' | 'to'>>(
  all: Time[],
  isWanted: (time: Time) => boolean,
): Time[] => all.filter(isWanted).toSorted((a, b) => byText(a.from, b.from));

/** Days that the copy does not reach must not pass for empty ones. */
export function holdsDays(shop: Shop, { firstDay, lastDay }: DayRange, now: number): boolean {
  // Such a copy is shorter, and this month's grid may begin a few days before it does.
  if (shop.isAgendaOnly) return firstDay >= shop.firstDay || lastDay >= dayOf(now);
  return firstDay >= shop.firstDay && lastDay <= addDays(shop.firstDay, DESK_DAYS.holidays);
}

export const agendaReaders = {
  'GET /agenda'({ shop, now, query: days }) {
    if (lastDayProblem(days, LONGEST_AGENDA_DAYS) || !holdsDays(shop, days, now)) return undefined;
    const { frame } = shop;
    const bounds = boundsOf(days);
    const touches = (time: Pick<Period, 'from' | 'to'>): boolean => overlaps(bounds, intervalOf(time));
    return {
      entries: startingIn(shop, bounds).map(entryOf),
      schedulation: frame.schedulation,
      timeOff: periodsWhere(frame.timeOff, touches),
      extraOpenings: periodsWhere(frame.extraOpenings, touches),
      busy: frame.busy?.filter(touches),
      holidays: frame.holidays.filter(({ day }) => isInRange(day, days)),
    };
  },
  'GET /reservations/days'({ shop, now, query: { month } }) {
    if (!month || !holdsDays(shop, daysOfMonth(month), now)) return undefined;
    const live = startingIn(shop, boundsOf(daysOfMonth(month))).filter(({ state }) => isLive(state));
    return [...new Set(live.map(({ from }) => dayOf(Date.parse(from))))];
  },
  'GET /agenda/fit'({ shop, now, query: placing }) {
    const { from, duration, mode, near, sessions, movingId } = placing;
    const starts = seriesStarts(from, placing);
    const days = daysOfStarts(starts);
    if (!holdsDays(shop, days, now)) return undefined;
    const [lng, lat] = shop.profile.coordinates;
    const visit = visitOf({ duration, lng, lat }, mode, near);
    return fitsIn(calendarOf(shop, days, movingId), shop.frame.holidays, { visit, starts, sessions }, now);
  },
} satisfies Partial<Readers>;
