import { sql } from 'kysely';
import type { Account, Login } from '#contract/models/account.ts';
import type { Locale } from '#domain/locale.ts';
import type { Scope } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { acceptedConsents, stampConsents } from './consents.ts';

export function loginUserOf({ id, email, disownedEmail, role }: Row<'users'>): Login['user'] {
  return { _id: id, email: disownedEmail ?? email, role: role === 'professional' ? role : 'user' };
}

export function accountOf(user: Row<'users'>): Account {
  const { locale, emailConfirmedAt, consents } = user;
  return { ...loginUserOf(user), emailConfirmed: emailConfirmedAt !== null, locale, ...acceptedConsents(consents) };
}

export function readUser(db: Db, userId: string): Promise<Row<'users'>> {
  return db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
}

export async function updateAccount(
  { db, now }: Scope,
  userId: string,
  changes: { locale?: Locale; newsletterAccepted?: boolean },
): Promise<Account> {
  const user = await db
    .updateTable('users')
    .set({ locale: changes.locale, consents: sql`consents || ${stampConsents(changes, now)}::jsonb` })
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
  return accountOf(user);
}

export const lockUser = (db: Db, userId: string): Promise<Row<'users'>> =>
  db.selectFrom('users').selectAll().where('id', '=', userId).forNoKeyUpdate().executeTakeFirstOrThrow();
