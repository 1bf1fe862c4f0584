import type { Admin, AdminLogin } from '#contract/models/backoffice/people.ts';
import { ENROLMENT_HOURS } from '#domain/limits.ts';
import { HOUR } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { lockUser } from '#server/features/accounts/account.ts';
import { hashConfirmed, type NewPassword } from '#server/features/accounts/passwords.ts';
import { pendingAppKey, turnOnSecondFactor } from '#server/features/accounts/second-factor.ts';
import { eraseCredentials, revokeAccess } from '#server/features/accounts/sessions.ts';
import { hashToken, issueToken } from '#server/features/accounts/tokens.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { adminOf, openAdminSession } from './admin-sessions.ts';

// An admin gets a password and a second factor in one step, from a link that only the command makes.
// So there is never a password with which somebody else could enrol their own phone.

/** Ends the admin's password, second factor, logins and earlier links. */
export async function shutOutAdmin(db: Db, userId: string): Promise<void> {
  await db.updateTable('users').set({ passwordHash: '' }).where('id', '=', userId).execute();
  await eraseCredentials(db, userId);
}

export async function issueEnrolment(db: Db, userId: string): Promise<{ token: string; expiresAt: Date }> {
  const { token, row } = issueToken(userId, ENROLMENT_HOURS * HOUR);
  await db.insertInto('passwordResets').values(row).execute();
  return { token, expiresAt: row.expiresAt };
}

async function invitedBy(db: Db, token: string): Promise<Row<'users'>> {
  const admin = await db
    .selectFrom('passwordResets')
    .innerJoin('users', 'users.id', 'passwordResets.userId')
    .selectAll('users')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', new Date())
    .where('role', '=', 'admin')
    .where('passwordHash', '=', '')
    .executeTakeFirst();
  if (!admin) throw new Failure('resetLinkInvalid');
  return admin;
}

/** The link is read again under the account's lock, which a reset or its other user may have held. */
function withLink<Result>(
  app: App,
  token: string,
  work: (tx: Tx, admin: Row<'users'>) => Promise<Result>,
): Promise<Result> {
  return transact(app, async (tx) => {
    await lockUser(tx.db, (await invitedBy(tx.db, token)).id);
    return work(tx, await invitedBy(tx.db, token));
  });
}

/** One link has one key: a phone may reload the page while its owner is in the authenticator app. */
export function beginEnrolment(app: App, token: string): Promise<{ user: Admin; key: string; uri: string }> {
  return withLink(app, token, async ({ db }, admin) => ({
    user: adminOf(admin),
    ...(await pendingAppKey(db, admin.id)),
  }));
}

export async function finishEnrolment(
  app: App,
  form: NewPassword & { token: string; code: string },
): Promise<AdminLogin & { recoveryCodes: string[] }> {
  await invitedBy(app.db, form.token);
  const passwordHash = await hashConfirmed(form);
  return withLink(app, form.token, async (tx, admin) => {
    const codes = await turnOnSecondFactor(tx, admin.id, form.code);
    await tx.db.updateTable('users').set({ passwordHash }).where('id', '=', admin.id).execute();
    await revokeAccess(tx.db, admin.id);
    return { ...(await openAdminSession(tx.db, admin)), ...codes };
  });
}
