import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { ReservationFilter } from '#contract/endpoints/booking.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { daysOfMonth } from '#domain/calendar.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { PERFORMED_STATUS_OF, STATES } from '#domain/reservation.ts';
import { boundsOf, type Day, dayOf, type Month } from '#domain/time.ts';
import type { AccountActor, Scope } from '#server/app.ts';
import { paged } from '#server/db/paged.ts';
import { folded, hasWords } from '#server/db/word-search.ts';
import { IS_PAID_BY_CARD, PRICE } from './money.ts';
import { presentAll } from './present.ts';
import { IS_AN_APPOINTMENT, type ReservationQuery, reservationRows } from './rows.ts';
import { IS_LIVE, WAS_CONFIRMED } from './states.ts';

function filtered(all: ReservationQuery, actor: AccountActor, filter: ReservationFilter): ReservationQuery {
  const { 'from.$gte': from, 'to.$lte': to, serviceId, clientId, q } = filter;
  const { 'performedService.performedStatus': status, 'performedService.isPayed': isPaid } = filter;
  const { 'performedService.price.$gte': lowest, 'performedService.price.$lte': highest } = filter;
  let query = all.where(IS_AN_APPOINTMENT);
  if (from !== undefined) query = query.where('r.startsAt', '>=', new Date(from));
  if (to !== undefined) query = query.where('r.startsAt', '<', new Date(to));
  if (status)
    query = query.where(
      'r.state',
      'in',
      STATES.filter((state) => PERFORMED_STATUS_OF[state] === status),
    );
  if (isPaid !== undefined) query = query.where(IS_PAID_BY_CARD, '=', isPaid);
  if (lowest !== undefined) query = query.where(PRICE, '>=', lowest);
  if (highest !== undefined) query = query.where(PRICE, '<=', highest);
  if (serviceId) query = query.where('r.serviceId', '=', serviceId);
  if (clientId) query = query.where('r.clientId', '=', clientId);
  if (filter.packageId) query = query.where('r.packageId', '=', filter.packageId);
  if (!q) return query;
  // A search by name must not tell whose an unconfirmed hold is.
  const other =
    actor.role === 'user'
      ? sql`owner.first_name, owner.last_name, (select first_name || ' ' || last_name from relatives where id = r.relative_id)`
      : sql`case when ${WAS_CONFIRMED} then concat_ws(' ', buyer.first_name, buyer.last_name, client.name) end`;
  return query.where(hasWords(folded(sql`concat_ws(' ', r.service_name, ${other})`), q));
}

export async function listReservations(
  scope: Scope,
  actor: AccountActor,
  filter: ReservationFilter,
): Promise<Page<Reservation>> {
  const query = filtered(reservationRows(scope.db, actor), actor, filter)
    .orderBy('r.startsAt', filter.sort === '-from' ? 'desc' : 'asc')
    .orderBy(IS_LIVE, 'desc')
    .orderBy('r.version', 'desc');
  // A day's or a month's list should come whole unless a page is asked for.
  const { items, total } = await paged(query, { limit: filter.page ? undefined : PAGE_SIZE.max, ...filter });
  return { total, items: await presentAll(scope, items, actor) };
}

export async function daysWithReservations({ db }: Scope, actor: AccountActor, month?: Month): Promise<Day[]> {
  let query = db.selectFrom('reservations as r').select('startsAt').where(IS_LIVE);
  query =
    actor.role === 'user'
      ? query.where('buyerId', '=', actor.userId)
      : query.where('professionalId', '=', actor.professionalId);
  if (month) {
    const { from, to } = boundsOf(daysOfMonth(month));
    query = query.where('startsAt', '>=', new Date(from)).where('startsAt', '<', new Date(to));
  }
  const rows = await query.orderBy('startsAt').execute();
  return [...new Set(rows.map(({ startsAt }) => dayOf(startsAt.getTime())))];
}
