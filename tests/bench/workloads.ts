import type pg from 'pg';
import type { SearchResult } from '#contract/models/professional.ts';
import type { Agenda, Reservation, Slot } from '#contract/models/reservation.ts';
import { distanceKm } from '#domain/geo.ts';
import type { Kpi } from '#domain/sales.ts';
import { addDays, dayFirst } from '#domain/calendar.ts';
import { boundsOf, dayOf } from '#domain/time.ts';
import { findingWorkloads } from './finding/workloads.ts';
import * as layout from './layout.ts';
import type { Exchange, Workload } from './load.ts';
import type { Site } from './site.ts';

const { COMING_DAYS, MEASURED, professionalId, SEARCH_KM, serviceId } = layout;

const nth = <Item>(items: Item[], index: number) => items[index % items.length]!;

/** Goes through every measured professional before any comes again, each time with the next `turn`. */
function inTurn(make: (professional: number, turn: number, count: number) => Exchange) {
  let count = -1;
  return () => make(++count % MEASURED, Math.floor(count / MEASURED), count);
}

export const floorRequests = () =>
  inTurn((index) => ({
    path: `/${professionalId(index)}`,
    isRight: ({ id }: { id: string }) => id === professionalId(index),
  }));

const calendarPath = (index: number, part: string) =>
  `/api/reservations/professional/${professionalId(index)}/${part}?serviceId=${serviceId(index)}&mode=store`;

const daySlots = () =>
  inTurn((index, turn) => {
    const day = nth(COMING_DAYS, turn + index);
    return {
      path: calendarPath(index, `day/${dayFirst(day, '-')}`),
      isRight: (slots: Slot[]) => slots.map(({ from }) => from).join() === layout.expectedStarts(index, day).join(),
    };
  });

const monthDays = () =>
  inTurn((index) => ({
    path: calendarPath(index, 'month/02-2027'),
    isRight: (days: string[]) => days.join() === COMING_DAYS.join(),
  }));

export const agendaWeek = () =>
  inTurn((index, turn) => {
    const firstDay = addDays('2027-01-04', 7 * ((turn + index) % 8));
    return {
      path: `/api/agenda?firstDay=${firstDay}&lastDay=${addDays(firstDay, 6)}`,
      headers: layout.asUser(layout.professionalUserId(index)),
      isRight: ({ entries }: Agenda) => entries.filter(({ state }) => state !== 'held').length === 6 * 8,
    };
  });

function monthKpi() {
  const { from, to } = boundsOf(layout.LAST_MONTH);
  const period = `from=${new Date(from).toISOString()}&to=${new Date(to).toISOString()}`;
  return inTurn((index) => ({
    path: `/api/professionaldatas/${layout.professionalUserId(index)}/kpi?${period}`,
    headers: layout.asUser(layout.professionalUserId(index)),
    isRight: ({ revenue }: Kpi) => revenue === layout.PAST_DAYS.length * 8 * layout.PRICE,
  }));
}

/** Which free hour of which day each turn books. The open agenda is timed on the hours that this leaves in the first week. */
const BOOKED = [0, 1, 2].flatMap((hour) => COMING_DAYS.slice(hour === 0 ? 0 : 6).map((day) => ({ day, hour })));

async function bookingWorkloads(db: pg.Client): Promise<Workload[]> {
  // A login's use is noted once in ten minutes, and whoever books has just been looking at slots.
  await db.query(`update sessions set last_used_at = expires_at from users where users.id = user_id and role = 'user'`);
  const next = inTurn((index, turn, count) => {
    const { day, hour } = BOOKED[turn]!;
    const from = layout.instantAt(day, layout.freeHours(index, day)[hour]! * 60);
    return {
      path: '/api/reservations',
      headers: layout.asUser(layout.customerId(count % layout.CUSTOMERS)),
      body: { serviceId: serviceId(index), from, mode: 'store' },
      isRight: (reservation: Reservation) => reservation.from === from && reservation.total === layout.PRICE,
    };
  });
  // As our own client sends it.
  const withKey = (exchange: Exchange): Exchange => ({
    ...exchange,
    headers: { ...exchange.headers, 'idempotency-key': crypto.randomUUID() },
  });
  return [
    { name: 'Create a reservation', limit: 9, amount: 600, next },
    { name: 'Create a reservation with an Idempotency-Key', limit: 9, amount: 600, next: () => withKey(next()) },
  ];
}

/** Every tag from several spots around the Duomo, each with its total counted here, from plain rows. */
async function searches(db: pg.Client) {
  const { rows: tags } = await db.query<{ id: string; category: string }>(
    'select id, category_id as category from tags order by name',
  );
  const { rows: shops } = await db.query<{ lng: number; lat: number; tags: string[] }>(
    'select lng, lat, tags_ids as tags from professionals where does_service_in_store and lat between 45 and 46 and lng between 8.5 and 10',
  );
  return layout.CENTRES.flatMap((centre) => {
    const near = shops.filter(({ lng, lat }) => distanceKm(centre, [lng, lat]) <= SEARCH_KM);
    return tags.map(({ id, category }) => ({
      path: `/api/professional-datas/shops?near=${centre.join()},${SEARCH_KM}&categoryId=${category}&tagsIds=${id}`,
      total: near.filter((shop) => shop.tags.includes(id)).length,
    }));
  });
}

async function searchWorkloads(db: pg.Client): Promise<Workload[]> {
  const all = await searches(db);
  const matches = all.reduce((sum, { total }) => sum + total, 0) / all.length;
  // Every professional has a free hour on every working day, so a date leaves the total as it is.
  const requests = (dayAt: (count: number) => string | undefined) =>
    inTurn((_index, _turn, count) => {
      const [{ path, total }, day] = [nth(all, count), dayAt(count)];
      return {
        path: day ? `${path}&date=${day}` : path,
        isRight: (results: SearchResult[], headers) =>
          Number(headers['odin-count']) === total &&
          results.length === Math.min(10, total) &&
          results.every(({ firstSlot }) => dayOf(Date.parse(firstSlot?.from ?? '')) === (day ?? layout.TODAY)),
      };
    });
  return [
    { name: 'Search in Milano', limit: 30, amount: all.length, matches, next: requests(() => undefined) },
    {
      name: 'Search in Milano on a date',
      limit: 100,
      amount: all.length,
      matches,
      next: requests((count) => nth(COMING_DAYS, count)),
    },
  ];
}

/** Those that only read come first: bookings change what they would answer. */
export async function workloads({ db }: Site): Promise<Workload[]> {
  return [
    { name: "One day's slots", limit: 3, amount: 2000, next: daySlots() },
    { name: "A month's bookable days", limit: 6, amount: 1000, next: monthDays() },
    { name: "A professional's week", limit: 6, amount: 1000, next: agendaWeek() },
    { name: "A month's KPIs", limit: 6, amount: 1000, next: monthKpi() },
    ...(await searchWorkloads(db)),
    ...(await findingWorkloads(db)),
    ...(await bookingWorkloads(db)),
  ];
}
