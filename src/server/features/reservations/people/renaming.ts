import { nameKey } from '#domain/clients.ts';
import { msg } from '#domain/message.ts';
import { isCorrection, keepsFirstName } from '#domain/name-change.ts';
import { dayOf } from '#domain/time.ts';
import { newId } from '#server/db/ids.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { translate } from '#server/i18n.ts';
import type { Tx } from '#server/transaction.ts';
import { type Link, linksOf } from './links.ts';
import { HOLDS_OWN_WORK } from './own-work.ts';

/** What the professional wrote must not pass under another first name unseen, nor beyond their power to separate. */
async function renameRecord({ db, now }: Tx, old: Link, link: Link): Promise<void> {
  const { clientId, relativeId, name } = link;
  const card = await db
    .selectFrom('clients as c')
    .innerJoin('professionals as p', 'p.id', 'c.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .selectAll('c')
    .select(['owner.locale', HOLDS_OWN_WORK.as('holdsOwnWork')])
    .where('c.id', '=', clientId)
    .executeTakeFirstOrThrow();
  // A relative's record may bear a name that the professional chose, or their own account's.
  const follows = !relativeId || (!card.userId && nameKey(card.name) === nameKey(old.name));
  if (!follows || card.deletedAt) return;

  const isJoined = card.isJoined || (card.holdsOwnWork && !isCorrection(old, link));
  const ownName = isJoined ? (card.ownName ?? card.name) : null;
  await db.updateTable('clients').set({ name, isJoined, ownName }).where('id', '=', clientId).execute();
  if (!card.holdsOwnWork || keepsFirstName(old, link)) return;
  const text = `${translate(msg('Nome cambiato da chi prenota online'), card.locale)}: ${card.name} → ${name}`;
  await db
    .insertInto('visitNotes')
    .values({ id: newId(), clientId, day: dayOf(now), text, createdAt: new Date(now) })
    .execute();
}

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

  for (const link of await linksOf(db, 'userId', userId)) {
    const { clientId, professionalId, relativeId, name, holderName } = link;
    const old = before.find((each) => each.professionalId === professionalId && each.relativeId === relativeId);
    if (!old || (old.name === name && old.holderName === holderName)) continue;
    if (old.name !== name) await renameRecord(tx, old, link);
    // A new version, for the desktop's copy and the calendars.
    await db
      .updateTable('reservations')
      .set({ updatedAt: new Date(tx.now) })
      .where('clientId', '=', clientId)
      .execute();
  }
}
