import { nameKey } from '#domain/clients.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { linksOf } from './links.ts';

/**
 * Runs a change to the name of an account or of a relative, and carries it to the professionals' lists. Sales keep the
 * name under which they were made.
 */
export async function renaming(tx: Tx, userId: string, rename: () => Promise<unknown>): Promise<void> {
  const { db } = tx;
  const before = await linksOf(db, 'userId', userId);
  for (const professionalId of new Set(before.map((link) => link.professionalId)))
    await lockProfessional(tx, professionalId);
  await rename();

  for (const { clientId, professionalId, relativeId, name, holderName } of await linksOf(db, 'userId', userId)) {
    const old = before.find((link) => link.professionalId === professionalId && link.relativeId === relativeId);
    if (!old || (old.name === name && old.holderName === holderName)) continue;
    const card = await db.selectFrom('clients').selectAll().where('id', '=', clientId).executeTakeFirstOrThrow();
    // A relative's record may bear a name that the professional chose, or their own account's.
    const follows = !relativeId || (!card.userId && nameKey(card.name) === nameKey(old.name));
    if (follows && !card.deletedAt) await db.updateTable('clients').set({ name }).where('id', '=', clientId).execute();
    // A new version, for the desktop's copy and the calendars.
    await db
      .updateTable('reservations')
      .set({ updatedAt: new Date(tx.now) })
      .where('clientId', '=', clientId)
      .execute();
  }
}
