import { sql } from 'kysely';
import type { AccountActor } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';

/**
 * Call it before these records become one, or `userId` joins one. An account becomes an own client only through a
 * record that already looked like it at its first booking: one made or renamed since proves nothing.
 */
export async function recogniseOwnClient(
  db: Db,
  professionalId: string,
  clientIds: string[],
  userId: string | null = null,
): Promise<void> {
  await sql`
    update client_standings set own_by = 'list'
    where professional_id = ${professionalId} and own_by is null and lookalike_ids && ${clientIds}::text[]
      and (user_id = ${userId} or user_id in (select buyer_id from reservations where client_id = any(${clientIds})))
  `.execute(db);
}

/** A record that is folded into another lives on in it. */
export async function carryLookalike(db: Db, professionalId: string, foldedId: string, keptId: string): Promise<void> {
  await sql`
    update client_standings set lookalike_ids = array_replace(lookalike_ids, ${foldedId}::text, ${keptId}::text)
    where professional_id = ${professionalId} and ${foldedId}::text = any(lookalike_ids)
  `.execute(db);
}

/** Undoes `recogniseOwnClient` for an account that has left a record, unless one that it `keeps` proves as much. */
export async function withdrawRecognition(
  db: Db,
  { professionalId, userId, clientId }: Record<'professionalId' | 'userId' | 'clientId', string>,
  keeps: string[],
): Promise<void> {
  await sql`
    update client_standings set own_by = null
    where professional_id = ${professionalId} and user_id = ${userId} and own_by = 'list'
      and ${clientId}::text = any(lookalike_ids) and not lookalike_ids && ${keeps}::text[]
  `.execute(db);
}

export async function forgetStandings(db: Db, actor: AccountActor): Promise<void> {
  const [column, id] =
    actor.role === 'user' ? (['userId', actor.userId] as const) : (['professionalId', actor.professionalId] as const);
  await db.deleteFrom('clientStandings').where(column, '=', id).execute();
}
