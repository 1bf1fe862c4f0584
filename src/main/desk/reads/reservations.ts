import type { ReservationFilter } from '#contract/endpoints/booking.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { startRefusal } from '#domain/availability.ts';
import { foldName } from '#domain/fold.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { intervalOf } from '#domain/planning.ts';
import { PHONE_DAYS } from '#domain/privacy.ts';
import { DISTURBANCES, isLive } from '#domain/reservation.ts';
import { DAY, dayOf, instantOf, singleDay } from '#domain/time.ts';
import { wordsTest } from '#domain/word-search.ts';
import { calendarOf } from '#main/desk/calendar.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText, laterInSeries, reservationsWhere } from '#main/desk/visits.ts';
import { billedPackage } from './packages.ts';
import { pageOf, type Readers } from './reader.ts';

/** With what time and the rest of the agenda have changed since the server presented it. */
export function reservationAt(shop: Shop, reservation: Reservation, now: number): Reservation {
  const { _id, state, buyer, clientId, coordinates, materializedService, answerBy, disturbances } = reservation;
  const { from, to } = intervalOf(reservation);
  const visit = { duration: materializedService.duration, place: coordinates };
  const isFree = (start: number): boolean =>
    startRefusal(calendarOf(shop, singleDay(dayOf(start)), _id), visit, start, now) === null;
  const client = shop.clients.get(clientId ?? '')?.client;
  const losesPhone = client?.phoneIsFromAccount && now > to + PHONE_DAYS * DAY;
  const isUnanswered = state === 'confirmed' && answerBy !== null && Date.parse(answerBy) <= now;
  return {
    ...reservation,
    ...(losesPhone && { buyer: { ...buyer, phoneNumber: null } }),
    ...(isUnanswered && {
      disturbances: DISTURBANCES.filter((cause) => cause === 'unanswered' || disturbances.includes(cause)),
    }),
    hasOldAddress: reservation.hasOldAddress && now < from,
    movingOptions: reservation.movingOptions.map((option) => ({ ...option, isFree: isFree(Date.parse(option.from)) })),
  };
}

/** A client's history is answered as far back as it is held. Any other list is whole, or has no answer. */
function holdsAllOf(shop: Shop, { 'from.$gte': from, clientId, packageId }: ReservationFilter): boolean {
  if (from !== undefined && from >= instantOf(shop.firstDay)) return true;
  if (!packageId) return shop.clients.has(clientId ?? '');
  const sold = billedPackage(shop, packageId)?.package;
  const numbered = reservationsWhere(shop, (each) => each.package?._id === packageId && each.package.number !== null);
  return sold !== undefined && numbered.length === sold.used + sold.booked && numbered.length + sold.remaining > 0;
}

/** A search by name must not tell whose an unconfirmed hold is. */
function searchedIn(shop: Shop, { materializedService, confirmedAt, buyer, bookedBy, clientId }: Reservation): string {
  const { firstName, lastName } = bookedBy ?? buyer;
  const names = confirmedAt ? [firstName, lastName, shop.clients.get(clientId ?? '')?.client.name] : [];
  return foldName([materializedService.name, ...names].filter(Boolean).join(' '));
}

function testOf(shop: Shop, filter: ReservationFilter): (reservation: Reservation) => boolean {
  const { 'from.$gte': from = -Infinity, 'to.$lte': to = Infinity, serviceId, clientId, packageId, q } = filter;
  const { 'performedService.performedStatus': status, 'performedService.isPayed': isPaid } = filter;
  const { 'performedService.price.$gte': lowest = 0, 'performedService.price.$lte': highest = Infinity } = filter;
  const hasWords = q ? wordsTest(q) : undefined;
  return (reservation) => {
    if (clientId && reservation.clientId !== clientId) return false;
    if (packageId && reservation.package?._id !== packageId) return false;
    if (serviceId && reservation.serviceId !== serviceId) return false;
    const { performedStatus, isPayed, price } = reservation.performedService;
    if ((status ?? performedStatus) !== performedStatus || (isPaid ?? isPayed) !== isPayed) return false;
    const start = Date.parse(reservation.from);
    if (start < from || start >= to || price < lowest || price > highest) return false;
    return hasWords?.(searchedIn(shop, reservation)) ?? true;
  };
}

export const reservationReaders = {
  'GET /reservations'({ shop, now, query }) {
    if (!holdsAllOf(shop, query)) return undefined;
    const direction = query.sort === '-from' ? -1 : 1;
    const all = reservationsWhere(shop, testOf(shop, query)).toSorted(
      (a, b) =>
        direction * byText(a.from, b.from) ||
        Number(isLive(b.state)) - Number(isLive(a.state)) ||
        byText(b.updatedAt, a.updatedAt),
    );
    const { items, total } = pageOf(all, { limit: query.page ? undefined : PAGE_SIZE.max, ...query });
    return { items: items.map((each) => reservationAt(shop, each, now)), total };
  },
  'GET /reservations/:id'({ shop, now, id }) {
    const visit = shop.visits.get(id);
    return visit && reservationAt(shop, visit.reservation, now);
  },
  'GET /performed-services/:id/reservation'({ shop, now, id }) {
    const [reservation] = reservationsWhere(shop, ({ performedServiceId }) => performedServiceId === id);
    return reservation && reservationAt(shop, reservation, now);
  },
  'GET /reservations/:id/series'({ shop, id }) {
    const first = shop.visits.get(id)?.reservation;
    if (!first?.seriesId) return first && [];
    if (Date.parse(first.from) < instantOf(shop.firstDay)) return undefined;
    return laterInSeries(shop, first).map(({ _id, from }) => ({ _id, from }));
  },
} satisfies Partial<Readers>;
