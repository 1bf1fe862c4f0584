import type { Login, ResetProof } from '#contract/models/account.ts';
import { HOUR } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure, invalid } from '#server/failure.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { lockUser, loginUserOf } from './account.ts';
import { type Asker, isOverLimit, requirePassword } from './guesses.ts';
import { hashPassword } from './password-hash.ts';
import { revokeAccess } from './sessions.ts';
import { hashToken } from './tokens.ts';

/** For each address in a quarter of an hour, so that nobody can flood somebody's inbox through us. */
const MAX_RESET_MAILS = 3;
/** For each account in an hour, however many links are asked for. */
const MAX_PHONE_TRIES = 5;

export interface NewPassword {
  password: string;
  passwordConfirmation?: string;
}

export function hashConfirmed({ password, passwordConfirmation = password }: NewPassword): Promise<string> {
  if (passwordConfirmation !== password) throw invalid({ passwordConfirmation: { problem: 'passwordMismatch' } });
  return hashPassword(password);
}

async function setPassword(tx: Tx, userId: string, passwordHash: string, keptToken?: string): Promise<void> {
  await tx.db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await revokeAccess(tx.db, userId, keptToken);
  await queueAccountMail(tx, 'passwordChanged', userId);
}

/** With no token the caller has just proved the old password as Basic credentials. */
export async function changePassword(
  app: App,
  asker: Asker,
  form: NewPassword & { oldPassword?: string },
  token?: string,
): Promise<void> {
  if (token) await requirePassword(app, asker, form.oldPassword, 'oldPassword');
  const passwordHash = await hashConfirmed(form);
  await transact(app, (tx) => setPassword(tx, asker.userId, passwordHash, token));
}

export async function requestPasswordReset(app: App, email: string): Promise<void> {
  if (await isOverLimit(app, `reset ${email}`, MAX_RESET_MAILS)) return;
  await transact(app, async (tx) => {
    const user = await tx.db
      .selectFrom('users')
      .select('id')
      .where('email', '=', email)
      .where('role', '<>', 'admin')
      .where('deletedAt', 'is', null)
      .executeTakeFirst();
    if (user) await queueAccountMail(tx, 'passwordReset', user.id);
  });
}

/** A customer's bookings, paid or not, and a professional's bookings and clients. */
async function holdsPrivateRecords(db: Db, userId: string): Promise<boolean> {
  const practice = db.selectFrom('professionals').select('id').where('userId', '=', userId);
  const record = await db
    .selectFrom('reservations')
    .select('id')
    .where('buyerId', '=', userId)
    .unionAll(db.selectFrom('reservations').select('id').where('professionalId', 'in', practice))
    .unionAll(db.selectFrom('clients').select('id').where('professionalId', 'in', practice))
    .limit(1)
    .executeTakeFirst();
  return record !== undefined;
}

/** The link proves the mailbox, and an unconfirmed mailbox may be a stranger's. */
async function openResetLink(db: Db, token: string): Promise<{ user: Row<'users'>; needs: ResetProof }> {
  const user = await db
    .selectFrom('passwordResets')
    .innerJoin('users', 'users.id', 'passwordResets.userId')
    .selectAll('users')
    .select('isVouched')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', new Date())
    // An admin's link sets a password only together with a second factor.
    .where('role', '<>', 'admin')
    .executeTakeFirst();
  if (!user) throw new Failure('resetLinkInvalid');
  if (user.isVouched || user.emailConfirmedAt || !(await holdsPrivateRecords(db, user.id)))
    return { user, needs: 'nothing' };
  // Older accounts booked when checkout asked for no phone.
  return { user, needs: user.phoneNumber ? 'phone' : user.predatesConfirmation ? 'nothing' : 'support' };
}

export async function checkResetLink(db: Db, token: string): Promise<{ needs: ResetProof }> {
  return { needs: (await openResetLink(db, token)).needs };
}

async function requirePhone(app: App, user: Row<'users'>, phoneNumber?: string | null): Promise<void> {
  if (!phoneNumber) throw invalid({ phoneNumber: { problem: 'required' } });
  if (await isOverLimit(app, `reset phone ${user.id}`, MAX_PHONE_TRIES, HOUR)) throw new Failure('tooManyPhoneTries');
  if (phoneNumber !== user.phoneNumber) throw invalid({ phoneNumber: { problem: 'phoneMismatch' } });
}

export async function resetPassword(
  app: App,
  form: NewPassword & { token: string; phoneNumber?: string | null },
): Promise<Login['user']> {
  const { user, needs } = await openResetLink(app.db, form.token);
  if (needs === 'support') throw new Failure('resetNeedsSupport');
  const passwordHash = await hashConfirmed(form);
  if (needs === 'phone') await requirePhone(app, user, form.phoneNumber);
  await transact(app, async (tx) => {
    // The account first, as everywhere: two links used together would otherwise wait for each other.
    await lockUser(tx.db, user.id);
    await openResetLink(tx.db, form.token);
    await setPassword(tx, user.id, passwordHash);
  });
  return loginUserOf(user);
}
