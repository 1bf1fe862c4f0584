import { type Expression, type RawBuilder, sql } from 'kysely';
import type { OwnBy } from '#domain/own-clients.ts';
import type { Id } from '#server/features/marketplace/blocking/refusal.ts';
import { enterClientList, knownClient } from '#server/features/reservations/people/client-entry.ts';
import type { Locked } from '#server/features/reservations/transitions.ts';

// An account is a professional's own client or not from its first confirmed booking with them, whoever attends it.

export const OWN_COMMISSION: RawBuilder<number | null> = sql`(select own_commission from installation)`;

/** Also when it was cancelled and refunded, or a professional could ask to be booked again through their link. */
const hasBooked = (professionalId: Id, userId: Id): RawBuilder<boolean> =>
  sql`exists (select from reservations
    where buyer_id = ${userId} and professional_id = ${professionalId} and confirmed_at is not null)`;

/** Why a booking made now would be an own client's. Null: it would be the marketplace's. */
export function ownByOf(
  professionalId: Id,
  userId: Id,
  linkKey: string | null | Expression<string | null>,
): RawBuilder<OwnBy | null> {
  const family = sql`(select null union all select id from relatives where user_id = ${userId} and deleted_at is null)`;
  const record = knownClient({ professionalId, userId, relativeId: sql<string | null>`person.relative_id` });
  return sql`case
    when ${hasBooked(professionalId, userId)}
      then (select own_by from client_standings where user_id = ${userId} and professional_id = ${professionalId})
    when exists (select from ${family} person (relative_id) where ${record} is not null) then 'list'
    when ${linkKey}::text is not null and ${linkKey} = link_key(${professionalId}) then 'link' end`;
}

/** The records that could be the holder's or a relative's. Being joined to one later shows that they were in the list before. */
function lookalikesOf({ row }: Locked): RawBuilder<string[]> {
  const family = sql`(select first_name || ' ' || last_name from users where id = ${row.buyerId}
    union all select first_name || ' ' || last_name from relatives
      where user_id = ${row.buyerId} and (deleted_at is null or id = ${row.relativeId})) family (name)`;
  // Working out a name's key is slow, so it is spared for names of another length.
  return sql`array(
    select c.id from clients c, users u
    where u.id = ${row.buyerId} and c.professional_id = ${row.professionalId} and c.deleted_at is null
      and (c.email = u.email or c.phone_number = u.phone_number
        or (length(c.folded_name) = any(array(select length(family.name) + slack from ${family}, generate_series(-3, 3) slack))
          and name_key(c.name) = any(array(select name_key(family.name) from ${family}))))
      and not exists (select from reservations where client_id = c.id and buyer_id is not null and own_by is null))`;
}

/** Enters the attendee of a booking that is being confirmed in the list, and answers their record's id. */
export async function admitClient(locked: Locked): Promise<string> {
  const { buyerId, professionalId, ownBy } = locked.row;
  const userId = buyerId ?? '';
  // Their address may have been confirmed while they were paying.
  const decided = sql`coalesce(${ownBy}, ${ownByOf(professionalId, userId, null)})`;
  await sql`
    insert into client_standings (user_id, professional_id, own_by, lookalike_ids)
    select ${userId}, ${professionalId}, decided.own_by,
      ${ownBy ? sql`'{}'` : sql`case when decided.own_by is null then ${lookalikesOf(locked)} else '{}' end`}
    from (select ${decided} as own_by where not ${hasBooked(professionalId, userId)} offset 0) decided
    on conflict (user_id, professional_id) do update set own_by = excluded.own_by, lookalike_ids = excluded.lookalike_ids
  `.execute(locked.tx.db);
  return enterClientList(locked);
}
