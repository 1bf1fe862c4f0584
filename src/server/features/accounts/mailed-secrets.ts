import { randomInt } from 'node:crypto';
import { CODE_DIGITS } from '#domain/codes.ts';
import { DAY, HOUR } from '#domain/time.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { hashToken, issueToken } from './tokens.ts';

// Each is made as its mail leaves, and only its hash stays.

const CONFIRMATION_LIFE = 3 * DAY;
/** An earlier mail can arrive after a later one. */
const LIVE_CONFIRMATIONS = 3;

export function addressToConfirm(user: Row<'users'>): string | null {
  return user.pendingEmail ?? (user.emailConfirmedAt || user.disownedEmail ? null : user.email);
}

export const hashCode = (userId: string, code: string): string => hashToken(`${userId} ${code}`);

export async function issueConfirmation(
  db: Db,
  userId: string,
  email: string,
): Promise<{ token: string; code: string }> {
  const { token, row } = issueToken(userId, CONFIRMATION_LIFE);
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  await db
    .insertInto('emailConfirmations')
    .values({ ...row, email, codeHash: hashCode(userId, code) })
    .execute();
  const older = db
    .selectFrom('emailConfirmations')
    .select('tokenHash')
    .where('userId', '=', userId)
    .orderBy('expiresAt', 'desc')
    .offset(LIVE_CONFIRMATIONS);
  await db.deleteFrom('emailConfirmations').where('tokenHash', 'in', older).execute();
  return { token, code };
}

export async function issueResetLink(db: Db, userId: string, isVouched: boolean): Promise<string> {
  const { token, row } = issueToken(userId, HOUR);
  await db
    .insertInto('passwordResets')
    .values({ ...row, isVouched })
    .execute();
  return token;
}

/** Also those whose mail has not left, which would otherwise be made afterwards. */
export async function revokeResetLinks(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('mails').where('userId', '=', userId).where('kind', '=', 'passwordReset').execute();
  await db.deleteFrom('passwordResets').where('userId', '=', userId).execute();
}
