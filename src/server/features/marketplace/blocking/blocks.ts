import type { Block } from '#contract/endpoints/blocking.ts';
import { fullName } from '#domain/wording.ts';
import type { AccountActor, App, ProfessionalActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact } from '#server/transaction.ts';

export async function listBlocks(db: Db, professionalId: string): Promise<Block[]> {
  const rows = await db
    .selectFrom('blocks as b')
    .innerJoin('users as u', 'u.id', 'b.userId')
    .leftJoin('clients as c', (join) =>
      join
        .onRef('c.userId', '=', 'b.userId')
        .onRef('c.professionalId', '=', 'b.professionalId')
        .on('c.deletedAt', 'is', null),
    )
    .select([
      'b.id',
      'b.userId',
      'b.holdId',
      'b.heldStart',
      'b.createdAt',
      'u.firstName',
      'u.lastName',
      'c.id as clientId',
    ])
    .where('b.professionalId', '=', professionalId)
    .orderBy('b.createdAt', 'desc')
    .orderBy('b.id')
    .execute();
  return rows.map(({ id, userId, holdId, heldStart, createdAt, clientId, ...person }) => ({
    _id: id,
    name: holdId ? null : fullName(person),
    clientId: holdId ? null : clientId,
    ...(!holdId && { buyerId: userId }),
    holdId,
    heldFrom: heldStart?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  }));
}

/** A person can have a block by name and one for each hold: merging them would tell whose hold it was. */
async function block(
  app: App,
  professionalId: string,
  userId: string | null,
  hold?: { id: string; startsAt: Date },
): Promise<Block> {
  if (!userId) throw new Failure('nobodyToBlock');
  const origin = { holdId: hold?.id ?? null, heldStart: hold?.startsAt ?? null };
  const saved = await transact(app, async (tx) => {
    const { db } = tx;
    await lockProfessional(tx, professionalId);
    const customer = db.selectFrom('users').select('id').where('id', '=', userId).where('deletedAt', 'is', null);
    if (!(await customer.forNoKeyUpdate().executeTakeFirst())) throw new Failure('nobodyToBlock');

    const same = await db
      .selectFrom('blocks')
      .select('id')
      .where('professionalId', '=', professionalId)
      .where('userId', '=', userId)
      .where('holdId', 'is not distinct from', origin.holdId)
      .executeTakeFirst();
    const id = same?.id ?? newId();
    if (!same)
      await db
        .insertInto('blocks')
        .values({ id, professionalId, userId, ...origin, createdAt: new Date(tx.now) })
        .execute();
    await db.deleteFrom('waits').where('professionalId', '=', professionalId).where('userId', '=', userId).execute();
    await sendCue(db, 'reservations', professionalId);
    return found((await listBlocks(db, professionalId)).find(({ _id }) => _id === id));
  });
  await withdrawUnkeepableHolds(app, professionalId);
  return saved;
}

export async function blockClient(app: App, { professionalId }: ProfessionalActor, id: string): Promise<Block> {
  const client = await app.db
    .selectFrom('clients')
    .select('userId')
    .where('id', '=', id)
    .where('professionalId', '=', professionalId)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  return block(app, professionalId, found(client).userId);
}

export async function blockBuyer(app: App, { professionalId }: ProfessionalActor, id: string): Promise<Block> {
  const { buyerId, clientId, startsAt } = found(
    await app.db
      .selectFrom('reservations')
      .select(['buyerId', 'clientId', 'startsAt'])
      .where('id', '=', id)
      .where('professionalId', '=', professionalId)
      .executeTakeFirst(),
  );
  // Only a confirmed reservation has a client.
  return block(app, professionalId, buyerId, clientId ? undefined : { id, startsAt });
}

export async function forgetBlocks(db: Db, actor: AccountActor): Promise<void> {
  const [column, id] =
    actor.role === 'user' ? (['userId', actor.userId] as const) : (['professionalId', actor.professionalId] as const);
  await db.deleteFrom('blocks').where(column, '=', id).execute();
}

/** Lifts every block of that person, or they would stay shut out by one that cannot be recognised. */
export async function unblock({ db }: App, professionalId: string, id: string): Promise<void> {
  const lifted = await db
    .deleteFrom('blocks')
    .where('professionalId', '=', professionalId)
    .where(
      'userId',
      '=',
      db.selectFrom('blocks').select('userId').where('id', '=', id).where('professionalId', '=', professionalId),
    )
    .returning('id')
    .executeTakeFirst();
  found(lifted);
  await sendCue(db, 'reservations', professionalId);
}
