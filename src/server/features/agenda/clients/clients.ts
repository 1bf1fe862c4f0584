import type { ClientChanges, NewClient } from '#contract/endpoints/clients.ts';
import type { Client } from '#contract/models/client.ts';
import { contactChange, type Details, detailsOf, doublesOf } from '#domain/client-changes.ts';
import { Failure, granted } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { packagesSold } from '#server/features/practice/sold-packages.ts';
import { tellOfCancellations } from '#server/features/reservations/client-mail/letter.ts';
import { followNewAddress, stopMailing } from '#server/features/reservations/client-mail/switch.ts';
import { WITHOUT_PERSONAL_DATA } from '#server/features/reservations/personal-data.ts';
import { refuseIfStale } from '#server/precondition.ts';
import type { Tx } from '#server/transaction.ts';
import { contactsOf, type KnownClient, readClient, requireRoom } from './client-list.ts';
import { eraseRecords, WITHOUT_DETAILS } from './records/erasure.ts';

export const detailsIn = (form: Partial<NewClient>, now: number): Details => granted(detailsOf(form, now));

/** The professional's row must be locked. */
export async function insertClient(tx: Tx, professionalId: string, form: NewClient): Promise<string> {
  await requireRoom(tx, professionalId, 1);
  const id = tx.newId('client');
  const { birthDate, billingAddress } = detailsIn(form, tx.now);
  await tx.db
    .insertInto('clients')
    .values({
      ...form,
      id,
      professionalId,
      birthDate,
      billingAddress: billingAddress && JSON.stringify(billingAddress),
    })
    .execute();
  return id;
}

export async function sameClients(tx: Tx, professionalId: string, form: NewClient): Promise<KnownClient[]> {
  return doublesOf(form, await contactsOf(tx, professionalId, form.name));
}

export async function addClient(tx: Tx, professionalId: string, form: NewClient): Promise<Client> {
  await lockProfessional(tx, professionalId);
  if ((await sameClients(tx, professionalId, form)).length > 0) throw new Failure('clientExists');
  return readClient(tx, professionalId, await insertClient(tx, professionalId, form));
}

export async function changeClient(
  tx: Tx,
  professionalId: string,
  id: string,
  { expected, ...typed }: ClientChanges,
): Promise<Client> {
  await lockProfessional(tx, professionalId);
  const before = await readClient(tx, professionalId, id);
  const changes = { ...typed, ...detailsIn(typed, tx.now) };
  refuseIfStale(before, expected, changes);
  const { name, phoneNumber, email, notes, birthDate, fiscalCode, billingAddress, objectsToTs } = {
    ...before,
    ...changes,
  };
  const { renames, typesPhone } = granted(contactChange(before, { name, phoneNumber, email }, expected));

  await tx.db
    .updateTable('clients')
    .set({ name, email, notes, ...(renames && { ownName: null }), ...(typesPhone && { phoneNumber }) })
    .set({ birthDate, fiscalCode, billingAddress: billingAddress && JSON.stringify(billingAddress), objectsToTs })
    .where('id', '=', id)
    .execute();
  if (typesPhone || renames) await touchReservations(tx, id);
  if (email !== before.email) await followNewAddress(tx, id, email);
  return readClient(tx, professionalId, id);
}

/** Gives them a new version, so that the desktop's cache and calendars learn of the change. */
async function touchReservations({ db, now }: Tx, clientId: string): Promise<void> {
  await db
    .updateTable('reservations')
    .set({ updatedAt: new Date(now) })
    .where('clientId', '=', clientId)
    .execute();
}

/** A booking that the customer made is their record too: it closes to the professional, and stays whole for them. */
async function eraseFromReservations({ db, now }: Tx, clientId: string): Promise<void> {
  const theirs = db.updateTable('reservations').where('clientId', '=', clientId);
  await theirs.set({ clientErased: true, updatedAt: new Date(now) }).execute();
  await theirs.set(WITHOUT_PERSONAL_DATA).where('origin', '=', 'direct').execute();
}

export async function deleteClient(tx: Tx, professionalId: string, id: string): Promise<void> {
  await lockProfessional(tx, professionalId);
  if ((await readClient(tx, professionalId, id)).nextVisitAt) throw new Failure('clientHasAppointments');
  const { sold, open } = await packagesSold(tx.db, 'clientId', id);
  if (open > 0) throw new Failure('clientHasPackage');
  // A visit that was given to another client leaves its first order with this one.
  const theirs = (table: 'reservations' | 'orders') => tx.db.selectFrom(table).select('id').where('clientId', '=', id);
  const booked = await theirs('reservations').unionAll(theirs('orders')).limit(1).execute();
  await tellOfCancellations(tx, id);
  await stopMailing(tx, id);
  await eraseRecords(tx.db, 'id', id);
  const erased = { ...WITHOUT_DETAILS, deletedAt: new Date(tx.now) };
  if (booked.length + sold === 0) await tx.db.deleteFrom('clients').where('id', '=', id).execute();
  else await tx.db.updateTable('clients').set(erased).where('id', '=', id).execute();
  await eraseFromReservations(tx, id);
}
