import { type RawBuilder, sql } from 'kysely';
import type { Category, Commission, Coupon, Tag } from '#contract/models/catalogue.ts';
import type { Locale } from '#domain/locale.ts';
import { DEFAULT_ID } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { found, invalid } from '#server/failure.ts';

export const localName = (locale: Locale): RawBuilder<string> => sql.ref(locale === 'it-IT' ? 'name' : 'nameEn');

const byName = <Named extends { name: string }>(items: Named[], locale: Locale): Named[] =>
  items.toSorted((a, b) => a.name.localeCompare(b.name, locale));

/** Cheapest first. */
export async function commissionsOf(db: Db, categoryId = DEFAULT_ID): Promise<Commission[]> {
  const all = await db
    .selectFrom('commissions')
    .select(['id as _id', 'name', 'value', 'categoryId'])
    .where('isActive', '=', true)
    .where((eb) => eb('categoryId', '=', categoryId).or('categoryId', 'is', null))
    .orderBy('value')
    .orderBy('id')
    .execute();
  const own = all.filter((commission) => commission.categoryId !== null);
  return own.length > 0 ? own : all;
}

export async function listCategories(db: Db, locale: Locale): Promise<Category[]> {
  const lowestCommission = sql<number>`coalesce(
    (select min(value) from commissions where category_id = categories.id and is_active),
    (select value from commissions where category_id is null))`;
  const categories = await db
    .selectFrom('categories')
    .select(['id as _id', localName(locale).as('name'), 'icon', 'isActive', lowestCommission.as('commission')])
    .select('isRegulated')
    .where('isActive', '=', true)
    .execute();
  return byName(categories, locale);
}

export async function readCategory(db: Db, id: string, locale: Locale): Promise<Category> {
  if (id !== DEFAULT_ID) return found((await listCategories(db, locale)).find((category) => category._id === id));
  const { name, value } = found((await commissionsOf(db))[0]);
  return { _id: id, name, icon: 'generic', commission: value, isActive: false, isRegulated: false };
}

export async function checkCategory(db: Db, id: string): Promise<void> {
  const category = await db
    .selectFrom('categories')
    .select('id')
    .where('id', '=', id)
    .where('isActive', '=', true)
    .executeTakeFirst();
  if (!category) throw invalid({ categoryId: { problem: 'notFound' } });
}

export async function listTags(db: Db, locale: Locale, categoryId?: string): Promise<Tag[]> {
  let query = db
    .selectFrom('tags')
    .select(['id as _id', localName(locale).as('name'), 'categoryId', 'isActive'])
    .where('isActive', '=', true);
  if (categoryId) query = query.where('categoryId', '=', categoryId);
  return byName(await query.execute(), locale);
}

export function listCoupons(db: Db, userId: string, isRedeemed?: boolean): Promise<Coupon[]> {
  let query = db
    .selectFrom('coupons')
    .select(['id as _id', 'code', 'value', 'userId', 'isRedeemed as isRedeem', 'reservationId']);
  if (isRedeemed !== undefined) query = query.where('isRedeemed', '=', isRedeemed);
  return query.where('userId', '=', userId).orderBy('value', 'desc').orderBy('id').execute();
}
