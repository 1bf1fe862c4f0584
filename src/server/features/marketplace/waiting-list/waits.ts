import { type RawBuilder, sql } from 'kysely';
import type { Wait } from '#contract/endpoints/waiting-list.ts';
import { dayOf, TIME_ZONE } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { isOnSale } from '#server/features/practice/services.ts';

/** Over `waits as w`: its customer has a reservation in this state for the same service and day. */
export const hasReservation = (state: 'held' | 'confirmed'): RawBuilder<boolean> =>
  sql<boolean>`exists (
    select from reservations r
    where r.buyer_id = w.user_id and r.service_id = w.service_id and r.state = ${state}
      and to_char(r.starts_at at time zone ${TIME_ZONE}, 'YYYY-MM-DD') = w.day)`;

/** Over `waits as w`: there is nothing left to wait for. */
export const isOver = (now: number): RawBuilder<boolean> =>
  sql<boolean>`(w.day < ${dayOf(now)} or ${hasReservation('confirmed')}
    or (select not ${isOnSale(sql`w.mode`)} from services s where s.id = w.service_id)
    or (select deleted_at is not null from users where id = w.user_id))`;

export async function waitsOf({ db, now }: Scope, userId: string): Promise<Wait[]> {
  const position = sql<number>`(
    select count(*) from waits ahead
    where ahead.professional_id = w.professional_id and ahead.day = w.day and ahead.sequence <= w.sequence)`;
  const rows = await db
    .selectFrom('waits as w')
    .innerJoin('services as s', 's.id', 'w.serviceId')
    .innerJoin('professionals as p', 'p.id', 'w.professionalId')
    .innerJoin('users as u', 'u.id', 'p.userId')
    .select(['w.id as _id', 'w.professionalId', 'w.serviceId', 's.name as serviceName', 'w.mode', 'w.day'])
    .select(['w.offer', 'w.toldStarts', 'u.firstName', 'u.lastName', position.as('position')])
    .where('w.userId', '=', userId)
    .where((eb) => eb.not(isOver(now)))
    .orderBy('w.day')
    .orderBy('w.sequence')
    .execute();
  return rows.map(({ offer, toldStarts, firstName, lastName, ...wait }) => ({
    ...wait,
    professional: { firstName, lastName },
    freedFrom: offer && toldStarts.includes(offer.from) ? new Date(offer.from).toISOString() : null,
  }));
}
