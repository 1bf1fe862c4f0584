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

export async function forgetStandings(db: Db, actor: AccountActor): Promise<void> {
  const [column, id] =
    actor.role === 'user' ? (['userId', actor.userId] as const) : (['professionalId', actor.professionalId] as const);
  await db.deleteFrom('clientStandings').where(column, '=', id).execute();
}
