import { sql } from 'kysely';
import * as backoffice from '#domain/backoffice-pages.ts';
import { ADMIN_LOGIN } from '#domain/limits.ts';
import { readEmail, readName } from '#domain/readers.ts';
import { HOUR } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { issueEnrolment, shutOutAdmin } from '#server/features/accounts/admins/enrolment.ts';
import { revokeOtherSessions } from '#server/features/accounts/sessions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { audit, audited, type Operator } from './audit.ts';
import { nameOfUser } from './look-up.ts';
import { checked, existing, refusal } from './refusal.ts';

interface Invitation {
  id: string;
  email: string;
  /** For the admin alone. It is kept nowhere. */
  link: string;
  expiresAt: Date;
}

interface ListedAdmin extends Pick<Row<'users'>, 'id' | 'email' | 'createdAt'> {
  name: string;
  status: 'enrolled' | 'invited' | 'not enrolled';
  logins: number;
}

async function lockAdmin(db: Db, typed: string): Promise<{ id: string; email: string }> {
  const key = typed.toLowerCase();
  const admin = db
    .selectFrom('users')
    .select(['id', 'email'])
    .where((eb) => eb('email', '=', key).or('id', '=', key))
    .where('role', '=', 'admin')
    .where('deletedAt', 'is', null);
  return existing(await admin.forNoKeyUpdate().executeTakeFirst(), `admin ${typed}`);
}

/** Not through `audited`, which would write the link into the log. */
async function invite(
  tx: Tx,
  operator: Operator,
  action: string,
  { id, email }: { id: string; email: string },
): Promise<Invitation> {
  const { token, expiresAt } = await issueEnrolment(tx.db, id);
  await audit(tx.db, operator, action, { id });
  return { id, email, link: `${tx.settings.publicUrl}/backoffice#${backoffice.enrol(token)}`, expiresAt };
}

export function addAdmin(
  app: App,
  operator: Operator,
  input: { email: string; firstName: string; lastName: string },
): Promise<Invitation> {
  return transact(app, async (tx) => {
    const admin = await tx.db
      .insertInto('users')
      .values({
        id: newId(),
        role: 'admin',
        email: checked('email', readEmail(input.email)),
        firstName: checked('first-name', readName(input.firstName)),
        lastName: checked('last-name', readName(input.lastName)),
        passwordHash: '',
        // The operator vouches for it. An unconfirmed address could be disowned, or claimed by another account.
        emailConfirmedAt: new Date(tx.now),
        createdAt: new Date(tx.now),
      })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning(['id', 'email'])
      .executeTakeFirst();
    if (!admin) throw refusal('addressTaken');
    return invite(tx, operator, 'admins add', admin);
  });
}

export function resetAdmin(app: App, operator: Operator, named: string): Promise<Invitation> {
  return transact(app, async (tx) => {
    const admin = await lockAdmin(tx.db, named);
    await shutOutAdmin(tx.db, admin.id);
    return invite(tx, operator, 'admins reset', admin);
  });
}

export function logOutAdmin(app: App, operator: Operator, named: string): Promise<{ id: string; status: string }> {
  return audited(app, operator, 'admins log-out', async ({ db }) => {
    const { id } = await lockAdmin(db, named);
    await revokeOtherSessions(db, id, '');
    return { id, status: 'logged out' };
  });
}

/** The address is free again. The audit log keeps the name under which they acted. */
export function removeAdmin(app: App, operator: Operator, named: string): Promise<{ id: string; status: string }> {
  return audited(app, operator, 'admins remove', async ({ db, now }) => {
    const { id } = await lockAdmin(db, named);
    await shutOutAdmin(db, id);
    await db
      .updateTable('users')
      .set({ email: `${id}@deleted.invalid`, deletedAt: new Date(now) })
      .where('id', '=', id)
      .execute();
    return { id, status: 'removed' };
  });
}

export function listAdmins({ db }: App): Promise<ListedAdmin[]> {
  const [now, idleSince] = [new Date(), new Date(Date.now() - ADMIN_LOGIN.idleHours * HOUR)];
  const status = sql<ListedAdmin['status']>`case
    when exists (select from second_factors where user_id = users.id and is_on) then 'enrolled'
    when exists (select from password_resets where user_id = users.id and expires_at > ${now}) then 'invited'
    else 'not enrolled' end`;
  const logins = sql<number>`(select count(*) from sessions
    where user_id = users.id and expires_at > ${now} and last_used_at > ${idleSince})`;
  return db
    .selectFrom('users')
    .select(['id', nameOfUser('users').as('name'), 'email', status.as('status'), logins.as('logins'), 'createdAt'])
    .where('role', '=', 'admin')
    .where('deletedAt', 'is', null)
    .orderBy('email')
    .execute();
}
