import { type Expression, type RawBuilder, sql } from 'kysely';
import { fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import { recogniseOwnClient } from '#server/features/practice/own-clients.ts';
import type { Locked } from '#server/features/reservations/transitions.ts';

type Id = string | Expression<string>;

/** Who attends a booking made online: the account's holder, or a relative of theirs. */
export interface Attendee {
  professionalId: Id;
  userId: Id;
  relativeId: Id | Expression<string | null> | null;
}

const linkedClient = ({ professionalId, userId, relativeId }: Attendee): RawBuilder<string | null> =>
  sql`case when ${relativeId}::text is null
    then (select own.id from clients own where own.professional_id = ${professionalId} and own.user_id = ${userId})
    else (select link.client_id from relative_clients link
      where link.professional_id = ${professionalId} and link.relative_id = ${relativeId}) end`;

/**
 * The one record with the account's confirmed e-mail and the attendee's name. Two such records, or a relative who is
 * the holder's namesake, leave the choice to the professional.
 */
export const matchingClient = ({ professionalId, userId, relativeId }: Attendee): RawBuilder<string | null> =>
  sql`(select case when count(*) = 1 then min(card.id) end
    from users holder
      left join relatives kin on kin.id = ${relativeId} and kin.user_id = holder.id
      join clients card on card.professional_id = ${professionalId} and card.email = holder.email
    where holder.id = ${userId} and holder.email_confirmed_at is not null
      and card.deleted_at is null and card.user_id is null
      and not exists (select from relative_clients link join relatives other on other.id = link.relative_id
        where link.client_id = card.id and other.user_id = holder.id)
      and name_key(card.name) = name_key(case when ${relativeId}::text is null
        then holder.first_name || ' ' || holder.last_name else kin.first_name || ' ' || kin.last_name end)
      and (kin.id is null or name_key(card.name) <> name_key(holder.first_name || ' ' || holder.last_name)))`;

/** The id of the client that they are, deleted or not, or else of the one that they would join. Null: they are new. */
export const knownClient = (attendee: Attendee): RawBuilder<string | null> =>
  sql`coalesce(${linkedClient(attendee)}, ${matchingClient(attendee)})`;

/** Gives the attendee of a booking that is being confirmed a record in the professional's list, and answers its id. */
export async function enterClientList({ tx: { db }, row }: Locked): Promise<string> {
  const { professionalId, buyerId: userId, relativeId } = row;
  if (!userId) throw new Error('A direct booking already has its client');
  const attendee = { professionalId, userId, relativeId };
  const { linked, matching } = await db
    .selectNoFrom([linkedClient(attendee).as('linked'), matchingClient(attendee).as('matching')])
    .executeTakeFirstOrThrow();

  if (!linked && matching) await recogniseOwnClient(db, professionalId, [matching], userId);

  const id = linked ?? matching ?? newId();
  const name = fullName({ firstName: row.buyerFirstName, lastName: row.buyerLastName });
  const account = relativeId ? {} : { userId, name };
  const joining = !linked && { isJoined: true, ownName: sql<string>`coalesce(clients.own_name, clients.name)` };
  await db
    .insertInto('clients')
    .values({ id, professionalId, name, ...account })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...account, ...joining, deletedAt: null }))
    .execute();
  if (relativeId && !linked)
    await db.insertInto('relativeClients').values({ relativeId, professionalId, clientId: id }).execute();
  return id;
}
