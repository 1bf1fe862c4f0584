import type { Client } from '#contract/models/client.ts';
import type { MergePreview } from '#contract/models/people.ts';
import { type Merged, mergeDetails } from '#domain/client-merge.ts';
import type { Locale } from '#domain/locale.ts';
import type { Scope } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { readClient } from '#server/features/agenda/clients/client-list.ts';
import { addNote } from '#server/features/agenda/clients/records/visit-notes.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { carryLookalike, recogniseOwnClient } from '#server/features/practice/own-clients.ts';
import { mergeMailing } from '#server/features/reservations/client-mail/switch.ts';
import { linksOf } from '#server/features/reservations/people/links.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { translate } from '#server/i18n.ts';
import type { Tx } from '#server/transaction.ts';
import { distinctFrom, markDistinct } from './duplicates.ts';

type Pair = [kept: Row<'clients'>, folded: Row<'clients'>];

/** Their rows go to the client who is kept. */
const FOLLOWING_TABLES = ['reservations', 'orders', 'visitNotes', 'clientAttachments', 'relativeClients'] as const;

export async function readRecord(db: Db, professionalId: string, id: string): Promise<Row<'clients'>> {
  const own = db.selectFrom('clients').selectAll().where('professionalId', '=', professionalId);
  return found(await own.where('id', '=', id).where('deletedAt', 'is', null).executeTakeFirst());
}

export async function readPair(db: Db, professionalId: string, id: string, otherId: string): Promise<Pair> {
  const pair: Pair = [await readRecord(db, professionalId, id), await readRecord(db, professionalId, otherId)];
  if (id === otherId) throw new Failure('sameClient');
  return pair;
}

function planOf([kept, folded]: Pair, locale: Locale): Merged {
  if (kept.userId && folded.userId) throw new Failure('twoAccounts');
  return mergeDetails(kept, folded, (message) => translate(message, locale));
}

export async function previewMerge(
  scope: Scope,
  professionalId: string,
  [id, otherId]: [string, string],
  locale: Locale,
): Promise<MergePreview> {
  const { details, leftOver, overflow } = planOf(await readPair(scope.db, professionalId, id, otherId), locale);
  const [a, b] = [await readClient(scope, professionalId, id), await readClient(scope, professionalId, otherId)];
  const inOrder = (field: 'lastVisitAt' | 'nextVisitAt'): string[] =>
    [a[field], b[field]].filter((at) => at !== null).toSorted();
  const phoneNumber = details.phoneNumber ?? a.phoneNumber ?? b.phoneNumber;
  const client = {
    ...a,
    ...details,
    phoneNumber,
    phoneIsFromAccount: phoneNumber !== details.phoneNumber,
    hasAccount: a.hasAccount || b.hasAccount,
    visits: a.visits + b.visits,
    noShows: a.noShows + b.noShows,
    lastVisitAt: inOrder('lastVisitAt').at(-1) ?? null,
    nextVisitAt: inOrder('nextVisitAt')[0] ?? null,
  };
  return { client, leftOver, overflows: overflow !== null };
}

/** Null for a record that online bookings made, whose name is the account's word. */
async function ownNameOf(db: Db, { id, name, ownName, isJoined }: Row<'clients'>): Promise<string | null> {
  return ownName ?? (isJoined || (await linksOf(db, 'clientId', id)).length === 0 ? name : null);
}

/** The professional's row must be locked. */
export async function fold(tx: Tx, pair: Pair, locale: Locale): Promise<void> {
  const { db } = tx;
  const [{ id, professionalId, ...kept }, folded] = pair;
  const { details, overflow } = planOf(pair, locale);

  const ownName = (await ownNameOf(db, pair[0])) ?? (await ownNameOf(db, folded));
  await recogniseOwnClient(db, professionalId, [id, folded.id]);
  await carryLookalike(db, professionalId, folded.id, id);
  await mergeMailing(tx, ...pair);
  // Those already here get a new version too: the desktop's copy of them holds the name and the phone.
  await db
    .updateTable('reservations')
    .set({ updatedAt: new Date(tx.now) })
    .where('clientId', '=', id)
    .execute();
  for (const table of FOLLOWING_TABLES)
    await db.updateTable(table).set({ clientId: id }).where('clientId', '=', folded.id).execute();
  for (const otherId of await distinctFrom(db, folded.id)) if (otherId !== id) await markDistinct(db, id, otherId);
  await db.deleteFrom('clients').where('id', '=', folded.id).execute();

  const billingAddress = details.billingAddress && JSON.stringify(details.billingAddress);
  await db
    .updateTable('clients')
    .set({ ...details, billingAddress, ownName, userId: kept.userId ?? folded.userId, isJoined: true })
    .where('id', '=', id)
    .execute();
  if (overflow) await addNote(tx, professionalId, id, { text: overflow });
  await sendCue(db, 'reservations', professionalId);
}

export async function mergeClients(
  tx: Tx,
  professionalId: string,
  [id, otherId]: [string, string],
  locale: Locale,
): Promise<Client> {
  await lockProfessional(tx, professionalId);
  await fold(tx, await readPair(tx.db, professionalId, id, otherId), locale);
  return readClient(tx, professionalId, id);
}
