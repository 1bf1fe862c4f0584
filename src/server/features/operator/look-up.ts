import { type RawBuilder, sql } from 'kysely';
import type { Party } from '#contract/models/backoffice/people.ts';
import type { Db } from '#server/db/tables.ts';
import { refusal } from './refusal.ts';

interface Account {
  id: string;
  role: string;
  professionalId: string | null;
}

/** By e-mail, by the account's id, or by the id in a professional's public address. Admins have commands of their own. */
export async function accountNamed(db: Db, typed: string, sought = 'account'): Promise<Account> {
  const key = typed.toLowerCase();
  const account = await db
    .selectFrom('users')
    .leftJoin('professionals', 'professionals.userId', 'users.id')
    .select(['users.id', 'role', 'professionals.id as professionalId'])
    .where((eb) => eb('email', '=', key).or('users.id', '=', key).or('professionals.id', '=', key))
    .where('role', '<>', 'admin')
    .executeTakeFirst();
  if (!account) throw refusal('accountNotFound', `${sought} ${typed}`);
  return account;
}

/** By id, or by its name in either language. Only the Italian name is unique, so it comes first. */
export async function categoryNamed(db: Db, typed: string): Promise<string> {
  const [category, another] = await db
    .selectFrom('categories')
    .select(['id', sql<boolean>`lower(${typed}) = lower(name)`.as('isItalian')])
    .where(sql<boolean>`lower(${typed}) in (id, lower(name), lower(name_en))`)
    .orderBy('isItalian', 'desc')
    .execute();
  if (!category) throw refusal('categoryNotFound', typed);
  if (another && !category.isItalian) throw refusal('categoryAmbiguous', typed);
  return category.id;
}

export const nameOfUser = (alias: string): RawBuilder<string> =>
  sql`${sql.ref(`${alias}.firstName`)} || ' ' || ${sql.ref(`${alias}.lastName`)}`;

/** Null where a left join found nobody. */
export const partyOf = <Found extends Party | null = Party>(alias: string): RawBuilder<Found> =>
  sql`case when ${sql.ref(`${alias}.id`)} is not null then json_build_object(
    '_id', ${sql.ref(`${alias}.id`)}, 'name', ${nameOfUser(alias)}, 'email', ${sql.ref(`${alias}.email`)}) end`;
