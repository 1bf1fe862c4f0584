import { sql } from 'kysely';
import type { ListedSales } from '#contract/endpoints/sales.ts';
import type { Activity, BusinessFigures } from '#contract/models/sales.ts';
import { occupancyOf } from '#domain/occupancy.ts';
import { openWindows } from '#domain/opening-hours.ts';
import { takingsOf } from '#domain/takings.ts';
import { boundsOf, dayOf, type Interval, singleDay } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { epochMs } from '#server/db/instants.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { listSales } from './sales.ts';

const dayAround = (instant: number): Interval => boundsOf(singleDay(dayOf(instant)));

/** The days before the agenda was in use, and those still to come in a running period, would only dilute it. */
async function spanOfUse({ db, now }: Scope, professionalId: string, { from, to }: Interval): Promise<Interval> {
  const first = await db
    .selectFrom('reservations')
    .select('startsAt')
    .where('professionalId', '=', professionalId)
    .where('confirmedAt', 'is not', null)
    .orderBy('startsAt')
    .limit(1)
    .executeTakeFirst();
  return {
    from: first ? Math.max(from, dayAround(first.startsAt.getTime()).from) : to,
    to: now < from ? to : Math.min(to, dayAround(now).to),
  };
}

export async function activityOf(scope: Scope, professionalId: string, period: Interval): Promise<Activity> {
  const [from, to] = [new Date(period.from), new Date(period.to)];
  const cameBefore = sql<boolean>`(select true from reservations
    where client_id = r.client_id and state = 'performed' and starts_at < ${from} limit 1) is not null`;
  const booked = await scope.db
    .selectFrom('reservations as r')
    .select(['state', 'clientId', epochMs('startsAt').as('from'), epochMs('endsAt').as('to')])
    .select(cameBefore.as('cameBefore'))
    .where('professionalId', '=', professionalId)
    .where('startsAt', '>=', from)
    .where('startsAt', '<', to)
    .where('state', 'in', ['confirmed', 'performed', 'noShow'])
    .execute();
  const done = booked.filter(({ state }) => state === 'performed');
  const clients = (isReturning: boolean): number =>
    new Set(done.filter((visit) => visit.cameBefore === isReturning).map(({ clientId }) => clientId)).size;
  const days = { firstDay: dayOf(period.from), lastDay: dayOf(period.to - 1) };
  // Other calendars are kept only a month back, and would make a past month's figure drift.
  const open = openWindows({ ...(await loadCalendar(scope.db, professionalId, days)), busyElsewhere: [] }, days);
  return {
    visits: done.length,
    noShows: booked.filter(({ state }) => state === 'noShow').length,
    newClients: clients(false),
    returningClients: clients(true),
    ...occupancyOf(open, booked, await spanOfUse(scope, professionalId, period)),
  };
}

export async function readBusinessFigures(
  scope: Scope,
  professionalId: string,
  period: ListedSales,
): Promise<BusinessFigures> {
  return {
    takings: takingsOf(await listSales(scope, professionalId, period), period.by ?? 'appointment'),
    activity: await activityOf(scope, professionalId, period),
  };
}
