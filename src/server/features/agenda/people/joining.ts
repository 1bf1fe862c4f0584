import type { Client } from '#contract/models/client.ts';
import { cannotBeOne } from '#domain/duplicates.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { Failure } from '#server/failure.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { readClient } from '#server/features/agenda/clients/client-list.ts';
import { releaseFromPackage } from '#server/features/billing/packages/sessions.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { withdrawRecognition } from '#server/features/practice/own-clients.ts';
import { matchingClient } from '#server/features/reservations/people/client-entry.ts';
import { type Link, linksOf, moveLink, restoreOwnName } from '#server/features/reservations/people/links.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { distinctFrom, markDistinct } from './duplicates.ts';
import { fold, readRecord } from './merge.ts';

async function joinRecordsWith(tx: Tx, professionalId: string, userId: string): Promise<void> {
  const { db } = tx;
  const professional = await lockProfessional(tx, professionalId);
  for (const link of await linksOf(db, 'userId', userId)) {
    if (link.professionalId !== professionalId) continue;
    const own = await db
      .selectFrom('clients')
      .selectAll()
      .select(matchingClient(link).as('matchId'))
      .where('id', '=', link.clientId)
      .where('deletedAt', 'is', null)
      .executeTakeFirst();
    if (!own?.matchId || (await distinctFrom(db, own.id)).includes(own.matchId)) continue;
    const match = await readRecord(db, professionalId, own.matchId);
    if (!cannotBeOne(own, match)) await fold(tx, [match, own], (await readUser(db, professional.userId)).locale);
  }
}

/** Booking never waits for an address to be confirmed, so the records that it would have joined are joined now. */
export async function joinRecords(app: App, userId: string): Promise<void> {
  const links = await linksOf(app.db, 'userId', userId);
  for (const professionalId of new Set(links.map((link) => link.professionalId)))
    await transact(app, (tx) => joinRecordsWith(tx, professionalId, userId));
}

/** The package stays with the record, so a visit that is not yet done gets its own price back and can leave. */
async function releaseSessions(tx: Tx, { clientId, userId, relativeId }: Link): Promise<void> {
  const sessions = await tx.db
    .selectFrom('reservations')
    .select('id')
    .where('clientId', '=', clientId)
    .where('buyerId', '=', userId)
    .where('relativeId', 'is not distinct from', relativeId)
    .where('packageId', 'is not', null)
    .where('state', '=', 'confirmed')
    .execute();
  for (const { id } of sessions) await releaseFromPackage(await lockReservation(tx, 'server', id));
}

export async function separateAccounts(tx: Tx, professionalId: string, id: string): Promise<Client> {
  const { db } = tx;
  await lockProfessional(tx, professionalId);
  const { isJoined } = await readRecord(db, professionalId, id);
  const links = await linksOf(db, 'clientId', id);
  if (!isJoined || links.length === 0) throw new Failure('nothingToSeparate');
  for (const link of links) {
    const clientId = newId();
    await db.insertInto('clients').values({ id: clientId, professionalId, name: link.name }).execute();
    await releaseSessions(tx, link);
    await moveLink(db, link, clientId);
    await markDistinct(db, id, clientId);
    const keeps = (await linksOf(db, 'userId', link.userId)).map((each) => each.clientId);
    await withdrawRecognition(db, link, keeps);
  }
  await restoreOwnName(tx, id);
  return readClient(tx, professionalId, id);
}
