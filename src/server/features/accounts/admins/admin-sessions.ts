import type { Admin, AdminLogin } from '#contract/models/backoffice/people.ts';
import { ADMIN_LOGIN } from '#domain/limits.ts';
import { HOUR } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import type { AdminActor, App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { type Credentials, holderOf } from '#server/features/accounts/login.ts';
import { readSecondFactor, requireSecondFactor } from '#server/features/accounts/second-factor.ts';
import { noteUse } from '#server/features/accounts/sessions.ts';
import { hashToken, issueToken } from '#server/features/accounts/tokens.ts';

/** Unlike any other login's, so that an account that is turned into an admin brings none of its tokens along. */
const hashOf = (token: string): string => hashToken(`backoffice ${token}`);

type Named = Pick<Row<'users'>, 'id' | 'email' | 'firstName' | 'lastName'>;

export const adminOf = (user: Named): Admin => ({
  _id: user.id,
  email: user.email,
  role: 'admin',
  name: fullName(user),
});

/** The caller has checked both factors. */
export async function openAdminSession(db: Db, admin: Named): Promise<AdminLogin> {
  const { token, row } = issueToken(admin.id, ADMIN_LOGIN.hours * HOUR);
  await db
    .insertInto('sessions')
    .values({ ...row, tokenHash: hashOf(token), id: newId(), lastUsedAt: new Date() })
    .execute();
  return { token, user: adminOf(admin) };
}

export async function logInAdmin(
  app: App,
  credentials: Credentials | undefined,
  code?: string | null,
): Promise<AdminLogin> {
  const admin = credentials && (await holderOf(app, credentials));
  if (admin?.role !== 'admin') throw new Failure('Unauthorized');
  if (admin.suspendedAt) throw new Failure('accountSuspended');
  // A password alone starts no enrolment: that takes a link from the command.
  if (!(await readSecondFactor(app.db, admin.id)).isOn) throw new Failure('secondFactorNotOn');
  await requireSecondFactor(app, admin.id, code);
  return openAdminSession(app.db, admin);
}

export async function adminOfToken(db: Db, token = ''): Promise<AdminActor> {
  const [tokenHash, now] = [hashOf(token), Date.now()];
  const session = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['userId', 'email', 'firstName', 'lastName', 'lastUsedAt'])
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', new Date(now))
    .where('lastUsedAt', '>', new Date(now - ADMIN_LOGIN.idleHours * HOUR))
    .where('role', '=', 'admin')
    .where('suspendedAt', 'is', null)
    // A login that was under way when the admin was reset or removed makes its token after the others were revoked.
    .where('passwordHash', '<>', '')
    .executeTakeFirst();
  if (!session) throw new Failure('loginRequired');
  await noteUse(db, tokenHash, session.lastUsedAt);
  return { role: 'admin', userId: session.userId, name: fullName(session), email: session.email };
}

export async function revokeAdminSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('tokenHash', '=', hashOf(token)).execute();
}
