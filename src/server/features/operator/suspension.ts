import { revokeAccess } from '#server/features/accounts/sessions.ts';
import type { Tx } from '#server/transaction.ts';
import { refusal } from './refusal.ts';

/** A suspended account has no login, paired phone or calendar feed, and is out of search. Its appointments stand. */
export async function setSuspended({ db, now }: Tx, userId: string, isSuspended: boolean): Promise<void> {
  await db.updateTable('professionals').set({ isActive: !isSuspended }).where('userId', '=', userId).execute();
  const changed = await db
    .updateTable('users')
    .set({ suspendedAt: isSuspended ? new Date(now) : null, feedToken: null })
    .where('id', '=', userId)
    .where('deletedAt', 'is', null)
    .where('suspendedAt', isSuspended ? 'is' : 'is not', null)
    .returning('id')
    .executeTakeFirst();
  if (!changed) throw refusal(isSuspended ? 'alreadySuspended' : 'notSuspended');
  await revokeAccess(db, userId);
}
