import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { Role } from '#contract/endpoint.ts';
import type { AccountRecord, FoundAccount } from '#contract/models/backoffice/people.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { readSecondFactor } from '#server/features/accounts/second-factor.ts';
import { balanceOfProfessional } from '#server/features/billing/transfers/balance.ts';
import { listed, type Listing } from './input.ts';
import { accountNamed, nameOfUser } from './look-up.ts';
import { isSoughtAccount, reservationsWithId } from './matching.ts';
import { type Sought, soughtIn } from './search-terms.ts';

interface ListedAccount extends Pick<Row<'users'>, 'id' | 'email' | 'phoneNumber' | 'createdAt'> {
  role: Role;
  status: FoundAccount['status'];
  name: string;
}

const SHOWN = [
  'users.id',
  sql<Role>`role`.as('role'),
  sql<FoundAccount['status']>`case when users.deleted_at is not null then 'deleted'
    when suspended_at is not null then 'suspended' else 'active' end`.as('status'),
  nameOfUser('users').as('name'),
  'email',
  'phoneNumber',
  'createdAt',
] as const;

async function sidesOf(db: Db, sought: Sought): Promise<string[]> {
  const ids = 'ids' in sought ? await reservationsWithId(db, sought.ids) : [];
  if (ids.length === 0) return [];
  const sides = await db
    .selectFrom('reservations as r')
    .innerJoin('professionals as p', 'p.id', 'r.professionalId')
    .select(['buyerId', 'p.userId'])
    .where('r.id', 'in', ids)
    .execute();
  return sides.flatMap(({ buyerId, userId }) => (buyerId ? [buyerId, userId] : []));
}

/** By parts of the name, e-mail or phone, or by id. That of a reservation or of its money finds both its sides. */
export async function findAccounts(
  { db }: App,
  { text, ...listing }: Listing & { text: string },
): Promise<Page<ListedAccount>> {
  const sought = soughtIn(text);
  const accounts = db
    .selectFrom('users')
    .select(SHOWN)
    .where(sql<boolean>`(${await isSoughtAccount(db, sought)} or users.id = any(${await sidesOf(db, sought)}))`)
    .where('role', '<>', 'admin');
  return listed(accounts.orderBy('lastName').orderBy('users.id'), listing);
}

async function practiceOf(db: Db, id: string): Promise<AccountRecord['professional']> {
  const practice = await db
    .selectFrom('professionals as p')
    .innerJoin('categories', 'categories.id', 'p.categoryId')
    .select(['profession', 'categories.name as category', 'isListed', 'paymentsEnabled'])
    .where('p.id', '=', id)
    .executeTakeFirstOrThrow();
  return { _id: id, ...practice, balance: await balanceOfProfessional(db, id) };
}

export async function readAccount({ db }: App, named: string): Promise<AccountRecord> {
  const { id: userId, professionalId } = await accountNamed(db, named);
  const { id, createdAt, suspendedAt, emailConfirmedAt, ...account } = await db
    .selectFrom('users')
    .select([...SHOWN, 'suspendedAt', 'emailConfirmedAt'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return {
    _id: id,
    ...account,
    createdAt: createdAt.toISOString(),
    suspendedAt: suspendedAt?.toISOString() ?? null,
    emailConfirmed: emailConfirmedAt !== null,
    hasSecondFactor: (await readSecondFactor(db, id)).isOn,
    professional: professionalId ? await practiceOf(db, professionalId) : null,
  };
}
