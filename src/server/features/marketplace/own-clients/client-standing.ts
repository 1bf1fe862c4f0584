import { sql } from 'kysely';
import type { ClientStanding } from '#contract/endpoints/own-clients.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { hasMissed } from './pay-at-shop.ts';

/** Those who have booked online for a client: their own account, or a relative's. */
async function accountsOf(db: Db, professionalId: string, clientId: string): Promise<string[]> {
  const { userIds } = found(
    await db
      .selectFrom('clients as c')
      .select(
        sql<string[]>`array(
          select distinct r.buyer_id from reservations r join users u on u.id = r.buyer_id
          where r.client_id = c.id and u.deleted_at is null)`.as('userIds'),
      )
      .where('c.id', '=', clientId)
      .where('c.professionalId', '=', professionalId)
      .where('c.deletedAt', 'is', null)
      .executeTakeFirst(),
  );
  return userIds;
}

export async function standingOfClient(
  db: Db,
  professionalId: string,
  clientId: string,
): Promise<ClientStanding | null> {
  const userIds = await accountsOf(db, professionalId, clientId);
  if (userIds.length === 0) return null;
  const own = await db
    .selectFrom('clientStandings as s')
    .innerJoin('professionals as p', 'p.id', 's.professionalId')
    .select(['ownBy', 'isShopWithheld', 'allowsPayAtShop', hasMissed(professionalId, sql`s.user_id`).as('hasMissed')])
    .where('s.professionalId', '=', professionalId)
    .where('s.userId', 'in', userIds)
    .where('ownBy', 'is not', null)
    .orderBy('s.userId')
    .execute();
  const ownBy = own[0]?.ownBy ?? null;
  if (!own[0]?.allowsPayAtShop) return { ownBy, payAtShop: 'off' };
  if (own.some((account) => account.isShopWithheld)) return { ownBy, payAtShop: 'withheld' };
  return { ownBy, payAtShop: own.some((account) => account.hasMissed) ? 'missed' : 'allowed' };
}

export async function setPayAtShop(
  tx: Tx,
  professionalId: string,
  clientId: string,
  isAllowed: boolean,
): Promise<void> {
  await lockProfessional(tx, professionalId);
  const userIds = await accountsOf(tx.db, professionalId, clientId);
  if (userIds.length === 0) throw new Failure('nobodyToBlock');
  await tx.db
    .insertInto('clientStandings')
    .values(userIds.map((userId) => ({ userId, professionalId, isShopWithheld: !isAllowed })))
    .onConflict((conflict) =>
      conflict.columns(['userId', 'professionalId']).doUpdateSet({ isShopWithheld: !isAllowed }),
    )
    .execute();
  if (!isAllowed) return;
  await tx.db
    .updateTable('reservations')
    .set({ noShowForgiven: true })
    .where('professionalId', '=', professionalId)
    .where('buyerId', 'in', userIds)
    .where('paysAtShop', '=', true)
    .where('state', '=', 'noShow')
    .execute();
}
