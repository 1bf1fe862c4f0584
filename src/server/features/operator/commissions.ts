import { sql } from 'kysely';
import { readName } from '#domain/readers.ts';
import type { App } from '#server/app.ts';
import { DEFAULT_ID, newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { audited, type Operator } from './audit.ts';
import { nameIfGiven, percentFrom, someChanges } from './input.ts';
import { categoryNamed } from './look-up.ts';
import { checked, existing, refusal } from './refusal.ts';

const SHOWN = ['commissions.id', 'commissions.name', 'value as percent', 'commissions.isActive'] as const;

interface Commission {
  id: string;
  name: string;
  percent: number;
  isActive: boolean;
}

type ChangedCommission = Commission & { formerPercent: number };

/** The one with no category is the default. */
export function listCommissions({ db }: App): Promise<(Commission & { category: string | null; services: number })[]> {
  const services = sql<number>`(select count(*) from services where commission_id = commissions.id and deleted_at is null)`;
  return db
    .selectFrom('commissions')
    .leftJoin('categories', 'categories.id', 'categoryId')
    .select([...SHOWN, 'categories.name as category', services.as('services')])
    .orderBy('categories.name', (order) => order.nullsFirst())
    .orderBy('value')
    .execute();
}

export function addCommission(
  app: App,
  operator: Operator,
  { category, name, percent }: { category: string; name: string; percent: number },
): Promise<Commission & { categoryId: string | null }> {
  return audited(app, operator, 'commissions add', async ({ db }) => {
    const categoryId = await categoryNamed(db, category);
    return db
      .insertInto('commissions')
      .values({ id: newId(), categoryId, name: checked('name', readName(name)), value: percentFrom(0, percent) })
      .returning([...SHOWN, 'categoryId'])
      .executeTakeFirstOrThrow();
  });
}

/** `named` is an id, or "default". */
async function change(
  db: Db,
  named: string,
  changes: { name?: string; value?: number; isActive?: boolean },
): Promise<ChangedCommission> {
  const id = named === 'default' ? DEFAULT_ID : named;
  if (id === DEFAULT_ID && changes.isActive === false) throw refusal('defaultCommission');
  const former = await db
    .selectFrom('commissions')
    .select('value')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const formerPercent = existing(former, `commission ${id}`).value;
  const changed = db.updateTable('commissions').set(someChanges(changes)).where('id', '=', id).returning(SHOWN);
  return { ...(await changed.executeTakeFirstOrThrow()), formerPercent };
}

export function editCommission(
  app: App,
  operator: Operator,
  id: string,
  { name, percent }: { name?: string; percent?: number },
): Promise<ChangedCommission> {
  return audited(app, operator, 'commissions edit', ({ db }) =>
    change(db, id, {
      name: nameIfGiven('name', name),
      value: percent === undefined ? undefined : percentFrom(0, percent),
    }),
  );
}

export function setCommissionActive(
  app: App,
  operator: Operator,
  id: string,
  isActive: boolean,
): Promise<ChangedCommission> {
  return audited(app, operator, isActive ? 'commissions enable' : 'commissions disable', ({ db }) =>
    change(db, id, { isActive }),
  );
}

/** Null in an upgraded installation until it is set: own clients then pay their service's commission. */
export function readOwnCommission({ db }: Pick<App, 'db'>): Promise<{ percent: number | null }> {
  return db.selectFrom('installation').select('ownCommission as percent').executeTakeFirstOrThrow();
}

export function setOwnCommission(
  app: App,
  operator: Operator,
  percent: number,
): Promise<{ id: string; percent: number; formerPercent: number | null }> {
  return audited(app, operator, 'commissions set-own', async (tx) => {
    const former = await readOwnCommission(tx);
    await tx.db
      .updateTable('installation')
      .set({ ownCommission: percentFrom(0, percent) })
      .execute();
    return { id: 'own', percent, formerPercent: former.percent };
  });
}
