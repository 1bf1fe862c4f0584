import type { RelativeName } from '#contract/endpoints/people.ts';
import type { Relative } from '#contract/models/people.ts';
import { nameKey } from '#domain/clients.ts';
import { isCorrection } from '#domain/name-change.ts';
import { fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { lockUser } from '#server/features/accounts/account.ts';
import type { Tx } from '#server/transaction.ts';
import { renaming } from './renaming.ts';

const MAX_RELATIVES = 20;

export function listRelatives(db: Db, userId: string): Promise<Relative[]> {
  return db
    .selectFrom('relatives')
    .select(['id as _id', 'firstName', 'lastName'])
    .where('userId', '=', userId)
    .where('deletedAt', 'is', null)
    .orderBy('firstName')
    .orderBy('id')
    .execute();
}

export async function readRelative(db: Db, userId: string, id: string): Promise<Relative> {
  return found((await listRelatives(db, userId)).find(({ _id }) => _id === id));
}

const keyOf = (person: RelativeName): string => nameKey(fullName(person));

/** One who was removed comes back, and so finds their records with the professionals again. */
export async function addRelative({ db }: Tx, userId: string, name: RelativeName): Promise<Relative> {
  await lockUser(db, userId);
  const all = await db
    .selectFrom('relatives')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('deletedAt', 'desc')
    .execute();
  const same = all.find((each) => keyOf(each) === keyOf(name));
  if (same && !same.deletedAt) return readRelative(db, userId, same.id);
  if (all.filter(({ deletedAt }) => !deletedAt).length >= MAX_RELATIVES) throw new Failure('tooManyItems');

  const id = same?.id ?? newId();
  await db
    .insertInto('relatives')
    .values({ id, userId, ...name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ deletedAt: null }))
    .execute();
  return readRelative(db, userId, id);
}

export async function renameRelative(tx: Tx, userId: string, id: string, name: RelativeName): Promise<Relative> {
  const { db } = tx;
  await readRelative(db, userId, id);
  await renaming(tx, userId, async () => {
    await lockUser(db, userId);
    const others = (await listRelatives(db, userId)).filter(({ _id }) => _id !== id);
    if (others.some((other) => keyOf(other) === keyOf(name))) throw new Failure('relativeExists');
    // Their records with the professionals, notes and all, would become another person's.
    const record = db.selectFrom('relativeClients').select('clientId').where('relativeId', '=', id);
    if (!isCorrection(await readRelative(db, userId, id), name) && (await record.executeTakeFirst()))
      throw invalid({ firstName: { problem: 'anotherPerson' } });
    await db.updateTable('relatives').set(name).where('id', '=', id).execute();
  });
  return readRelative(db, userId, id);
}

/** Their name stays only if a booking needs it. */
export async function removeRelative({ db, now }: Tx, userId: string, id: string): Promise<void> {
  await lockUser(db, userId);
  await readRelative(db, userId, id);
  const booked = db.selectFrom('reservations').select('id').where('buyerId', '=', userId).where('relativeId', '=', id);
  if (await booked.limit(1).executeTakeFirst())
    await db
      .updateTable('relatives')
      .set({ deletedAt: new Date(now) })
      .where('id', '=', id)
      .execute();
  else await db.deleteFrom('relatives').where('id', '=', id).execute();
}
