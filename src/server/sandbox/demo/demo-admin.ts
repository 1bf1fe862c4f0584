import type { AdminLogin } from '#contract/models/backoffice/people.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { openAdminSession } from '#server/features/accounts/admins/admin-sessions.ts';
import { hashPassword } from '#server/features/accounts/password-hash.ts';
import { DEMO_PASSWORD } from './demo-logins.ts';

const ID = 'ad'.repeat(12);
const DEMO_ADMIN = { firstName: 'Elena', lastName: 'Demo', email: 'backoffice@example.com' };

/** At every start, so that an earlier release's demo gains one too. One who was removed stays so. */
export async function addDemoAdmin(db: Db, now: number): Promise<void> {
  if (await db.selectFrom('users').select('id').where('id', '=', ID).executeTakeFirst()) return;
  const createdAt = new Date(now);
  await db
    .insertInto('users')
    .values({
      ...DEMO_ADMIN,
      id: ID,
      role: 'admin',
      passwordHash: await hashPassword(DEMO_PASSWORD),
      emailConfirmedAt: createdAt,
      createdAt,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Only as it was made. Once it is reset it has no password, and once it enrols it is somebody's real account. */
export async function logInDemoAdmin(db: Db): Promise<AdminLogin> {
  const admin = await db
    .selectFrom('users')
    .leftJoin('secondFactors', 'secondFactors.userId', 'users.id')
    .selectAll('users')
    .where('id', '=', ID)
    .where('passwordHash', '<>', '')
    .where('secondFactors.userId', 'is', null)
    .executeTakeFirst();
  return openAdminSession(db, found(admin));
}
