import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';

/** An account's holder, or a relative of theirs, and their record with one professional. */
export interface Link {
  clientId: string;
  professionalId: string;
  userId: string;
  relativeId: string | null;
  /** As the account gives it. */
  name: string;
  firstName: string;
  lastName: string;
  holderName: string;
}

const LINKS: RawBuilder<Link> = sql`(
  select c.id as client_id, c.professional_id, c.user_id, null as relative_id,
    u.first_name || ' ' || u.last_name as name, u.first_name, u.last_name,
    u.first_name || ' ' || u.last_name as holder_name
  from clients c join users u on u.id = c.user_id
  union all
  select link.client_id, link.professional_id, kin.user_id, kin.id,
    kin.first_name || ' ' || kin.last_name, kin.first_name, kin.last_name, u.first_name || ' ' || u.last_name
  from relative_clients link join relatives kin on kin.id = link.relative_id join users u on u.id = kin.user_id)`;

/** Those of an account, or of a client. They come in the order in which professionals are locked. */
export function linksOf(db: Db, of: 'userId' | 'clientId', id: string): Promise<Link[]> {
  return db
    .selectFrom(LINKS.as('links'))
    .selectAll()
    .where(of, '=', id)
    .orderBy('professionalId')
    .orderBy('name')
    .execute();
}

/** Takes the link to another record, with what was booked through it. A package's sessions stay with their package. */
export async function moveLink(db: Db, link: Link, clientId: string, only = sql<boolean>`true`): Promise<void> {
  const { userId, relativeId } = link;
  const booked = db
    .selectFrom('reservations')
    .select('id')
    .where('clientId', '=', link.clientId)
    .where('buyerId', '=', userId)
    .where('relativeId', 'is not distinct from', relativeId)
    .where('packageId', 'is', null)
    .where(only);
  await db.updateTable('orders').set({ clientId }).where('reservationId', 'in', booked).execute();
  await db.updateTable('reservations').set({ clientId }).where('id', 'in', booked).execute();
  if (relativeId) {
    const own = db.updateTable('relativeClients').where('relativeId', '=', relativeId);
    await own.set({ clientId }).where('clientId', '=', link.clientId).execute();
    return;
  }
  await db.updateTable('clients').set({ userId: null }).where('id', '=', link.clientId).execute();
  await db.updateTable('clients').set({ userId }).where('id', '=', clientId).execute();
}

/** For a record that the last account has left. */
export async function restoreOwnName({ db, now }: Tx, clientId: string): Promise<void> {
  const card = db.updateTable('clients').where('id', '=', clientId);
  await card.set({ name: sql`coalesce(own_name, name)`, ownName: null }).execute();
  // A new version, for the desktop's copy and the calendars.
  const visits = db.updateTable('reservations').where('clientId', '=', clientId);
  await visits.set({ updatedAt: new Date(now) }).execute();
}
