import type { Relative } from '#contract/models/people.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';

export function listRelatives(db: Db, userId: string): Promise<Relative[]> {
  return db
    .selectFrom('relatives')
    .select(['id as _id', 'firstName', 'lastName'])
    .where('userId', '=', userId)
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
}

export async function readRelative(db: Db, userId: string, id: string): Promise<Relative> {
  return found((await listRelatives(db, userId)).find(({ _id }) => _id === id));
}
