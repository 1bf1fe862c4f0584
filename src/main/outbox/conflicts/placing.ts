import type { DeskChange } from '#contract/desk/changes.ts';
import type { Clash, Conflict, Occupant } from '#contract/desktop/conflicts.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { intervalOf } from '#domain/planning.ts';
import { type Mode, takesUpTime } from '#domain/reservation.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { dayOf, type Interval, MINUTE, overlaps } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { calendarOf } from '#main/desk/calendar.ts';
import { freeIn } from '#main/outbox/dependencies.ts';
import type { Entry } from '#main/outbox/entry.ts';
import type { Case } from './case.ts';
import { daysAround, nearestFreeTimes } from './free-times.ts';
import { isBooking, minutesOf, myBookings, myVisit, serviceIn, visitIn } from './records.ts';

/** The room that a change needs in the agenda. */
export interface Placing {
  starts: number[];
  room: NonNullable<Conflict['placing']>;
}

export function placingOf({ shop, entry }: Case): Placing | undefined {
  const { change } = entry;
  const mine = myVisit(entry)?.reservation;
  if (!mine || mine.state === 'cancelled') return undefined;
  const theirs = visitIn(shop, entry)?.reservation;
  const lengthOf = (serviceId: unknown): number => serviceIn(shop, serviceId)?.duration ?? 0;
  // A booking is written in at its service's length, and then given the one that was agreed.
  if (isBooking(change)) {
    const duration = Math.max(lengthOf(change.body.serviceId), change.seen.duration ?? 0);
    const starts = myBookings(entry).map(({ from }) => Date.parse(from));
    return { starts, room: { duration, mode: change.body.mode as Mode } };
  }
  // One from before the copy's first day may well be on the server.
  if (!isPaidAtShop(mine) || (!theirs && dayOf(Date.parse(mine.from)) < shop.firstDay)) return undefined;
  const { mode } = mine;
  if (!theirs || theirs.state === 'cancelled')
    return {
      starts: [Date.parse(mine.from)],
      room: { duration: Math.max(lengthOf(mine.serviceId), minutesOf(mine)), mode },
    };
  const [when, howLong] = change.route === 'PUT /reservations/:id/dates' ? [mine, theirs] : [theirs, mine];
  return { starts: [Date.parse(when.from)], room: { duration: minutesOf(howLong), mode, movingId: theirs._id } };
}

function occupantOf(visit: Reservation): Occupant {
  const online = isPaidAtShop(visit) ? 'online' : 'paid';
  return {
    reservationId: visit._id,
    who: fullName(visit.buyer),
    service: visit.materializedService.name,
    ...intervalOf(visit),
    kind: visit.state === 'held' ? 'paying' : visit.origin === 'direct' ? 'direct' : online,
  };
}

const inOrder = (visits: Reservation[]): Occupant[] => visits.map(occupantOf).toSorted((a, b) => a.from - b.from);

const marksOutcome = ({ route }: DeskChange): boolean =>
  route === 'PUT /performed-services/:id' || route === 'POST /reservations/:id/noShow';

/** The dates of `placing` that are taken. */
export function clashesOf(held: Case, { starts, room: { duration, movingId } }: Placing): Clash[] {
  const { desk, shop, entry } = held;
  const now = desk.now();
  const span = (from: number): Interval => ({ from, to: from + duration * MINUTE });
  const live = shop.visits
    .values()
    .map(({ reservation }) => reservation)
    .filter((visit) => visit._id !== movingId && takesUpTime(visit.state))
    .map((visit) => ({ visit, ...intervalOf(visit) }))
    .toArray();
  const dates = starts.map(span).map((date) => ({
    ...date,
    inTheWay: inOrder(live.filter((other) => overlaps(other, date)).map(({ visit }) => visit)),
  }));

  const mine = myVisit(entry)?.reservation;
  const own = new Set(isBooking(entry.change) ? myBookings(entry).map(({ _id }) => _id) : [mine?._id]);
  const isOwn = (other: Entry): boolean => own.has(myVisit(other)?.reservation._id ?? '');
  const unsent = desk.outbox.unsent();
  const happened = unsent.filter((other) => isOwn(other) && marksOutcome(other.change)).map(myVisit);
  const inShop = new Set(freeIn(unsent));
  // A change that is held is not in the shop, but still wants its time.
  const spokenFor = [
    ...unsent.filter((other) => !isOwn(other) && !inShop.has(other)).flatMap(({ footprint }) => footprint.takes),
    ...dates.filter(({ inTheWay }) => inTheWay.length === 0),
  ];
  return dates
    .filter(({ inTheWay }) => inTheWay.length > 0)
    .map((date) => {
      const hasHappened = happened.some((visit) => Date.parse(visit?.reservation.from ?? '') === date.from);
      const wanted = { from: date.from, visit: { duration, place: mine?.coordinates }, hasHappened };
      const calendar = calendarOf(shop, daysAround(date.from, now), movingId);
      const freeTimes = nearestFreeTimes({ ...calendar, busy: [...calendar.busy, ...spokenFor] }, wanted, now);
      spokenFor.push(...freeTimes.slice(0, 1).map(span));
      return { ...date, freeTimes, hasHappened };
    });
}

/** The bookings that came into time off after it was entered. */
export function newlyCovered({ shop, entry, verdict }: Case): Clash[] {
  const period = entry.edits.timeOff?.[0];
  if (!period || verdict.verdict !== 'accepted') return [];
  const ids = (verdict.subject.coveredIds ?? []).filter((id) => !entry.change.seen.coveredIds?.includes(id));
  const inTheWay = inOrder(ids.flatMap((id) => shop.visits.get(id)?.reservation ?? []));
  return [{ ...intervalOf(period), inTheWay, freeTimes: [] }];
}
