import { sql } from 'kysely';
import type { DirectBooking } from '#contract/endpoints/planning.ts';
import type { SessionsLeft } from '#contract/models/package.ts';
import { mayBeForHolder, namesHolder } from '#domain/sessions.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { USES_SESSION } from '#server/features/practice/sold-packages.ts';
import { knownClient } from '#server/features/reservations/people/client-entry.ts';

/** The client of a booking's package, unless the booking names somebody else. */
export async function holderOf(db: Db, professionalId: string, form: DirectBooking): Promise<string | undefined> {
  const { packageId } = form;
  if (!packageId || !mayBeForHolder(form)) return undefined;
  const holder = found(
    await db
      .selectFrom('orders as o')
      .innerJoin('packages as k', 'k.id', 'o.id')
      .innerJoin('clients as c', 'c.id', 'o.clientId')
      .select(['c.id', 'c.name', 'c.phoneNumber'])
      .where('o.id', '=', packageId)
      .where('o.professionalId', '=', professionalId)
      .executeTakeFirst(),
  );
  return namesHolder(form, holder) ? holder.id : undefined;
}

/** What an account's holder and relatives can still book. Nothing else of their records is theirs to see. */
export async function sessionsLeftTo(
  db: Db,
  professionalId: string,
  userId: string,
): Promise<SessionsLeft[] | undefined> {
  const record = knownClient({ professionalId, userId, relativeId: sql<string | null>`person.relative_id` });
  const { rows } = await sql<SessionsLeft>`
    with family as materialized (
      select person.relative_id, ${record} as client_id
      from (select null union all select id from relatives where user_id = ${userId} and deleted_at is null)
        person (relative_id))
    select family.relative_id, o.service_id, sum(k.sessions - k.returned_sessions - drawn.count)::int as bookable
    from family join orders o on o.client_id = family.client_id and o.reservation_id is null
      join packages k on k.id = o.id,
      lateral (select count(*) from reservations
        where package_id = k.id and (state = 'confirmed' or ${USES_SESSION})) drawn
    where k.sessions - k.returned_sessions > drawn.count
    group by 1, 2 order by 1, 2`.execute(db);
  return rows.length > 0 ? rows : undefined;
}
