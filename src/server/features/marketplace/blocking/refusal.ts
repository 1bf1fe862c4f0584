import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';

export type Id = string | Expression<string>;

export const isBlocked = (professionalId: Id, userId: Id): RawBuilder<boolean> =>
  sql`exists (select from blocks where professional_id = ${professionalId} and user_id = ${userId})`;

/** The words for a professional who takes no bookings at all: a block is never announced. */
export const blockRefusal = (): Failure => new Failure('professionalUnavailable');

export async function refuseIfBlocked(db: Db, professionalId: string, userId: string): Promise<void> {
  const standing = await db.selectNoFrom(isBlocked(professionalId, userId).as('isBlocked')).executeTakeFirstOrThrow();
  if (standing.isBlocked) throw blockRefusal();
}
