import type { Db } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';

/** With the words for a professional who takes no bookings at all: a block is never announced. */
export async function refuseIfBlocked(db: Db, professionalId: string, userId: string): Promise<void> {
  const block = await db
    .selectFrom('blocks')
    .select('id')
    .where('professionalId', '=', professionalId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (block) throw new Failure('professionalUnavailable');
}
