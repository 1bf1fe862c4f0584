import { createHash, randomBytes } from 'node:crypto';
import type { Row } from '#server/db/tables.ts';

export const newToken = (): string => randomBytes(32).toString('base64url');
/** Only the hash is stored, so a copy of the database logs nobody in. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

/** A token to hand out, and the row by which it is known again. */
export function issueToken(userId: string, lifeMs: number): { token: string; row: Row<'pairingCodes'> } {
  const token = newToken();
  return { token, row: { tokenHash: hashToken(token), userId, expiresAt: new Date(Date.now() + lifeMs) } };
}
