import type { NewPackage } from '#contract/endpoints/packages.ts';
import type { Package } from '#contract/models/package.ts';
import { quoteOf } from '#domain/money.ts';
import { dayOf, instantOf } from '#domain/time.ts';
import { newIdAfter } from '#server/db/ids.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { enterAtTill, voidAtTill } from '#server/features/billing/books/till-entries.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { clientNameOf, packagesWith, readPackage } from './package-list.ts';
import { drawOnPackage, releaseFromPackage } from './sessions.ts';

/** A visit with an order has had a deposit, and stays as it was agreed. */
async function coverBooked(tx: Tx, packageId: string, clientId: string, form: NewPackage): Promise<void> {
  const booked = await tx.db
    .selectFrom('reservations')
    .select('id')
    .where('clientId', '=', clientId)
    .where('serviceId', '=', form.serviceId)
    .where('state', '=', 'confirmed')
    .where('startsAt', '>=', new Date(instantOf(dayOf(tx.now))))
    .where('packageId', 'is', null)
    .where('orderId', 'is', null)
    .orderBy('startsAt')
    .limit(form.sessions)
    .execute();
  for (const { id } of booked) await drawOnPackage(await lockReservation(tx, 'server', id), packageId);
}

export async function sellPackage(
  tx: Tx,
  professionalId: string,
  clientId: string,
  form: NewPackage,
): Promise<Package> {
  const { serviceId, sessions, price, method, amount = method ? price : 0 } = form;
  await lockProfessional(tx, professionalId);
  const clientName = await clientNameOf(tx.db, professionalId, clientId);
  const own = tx.db.selectFrom('services').select('name').where('professionalId', '=', professionalId);
  const service = found(await own.where('id', '=', serviceId).where('deletedAt', 'is', null).executeTakeFirst());
  if (amount > price) throw invalid({ amount: { problem: 'abovePrice' } });
  if (amount > 0 && !method) throw invalid({ method: { problem: 'required' } });

  const [latest] = await packagesWith(tx, professionalId, clientId);
  const order = { id: newIdAfter(latest?._id ?? ''), professionalId, reservationId: null };
  const now = new Date(tx.now);
  const names = { clientId, clientName, serviceId, serviceName: service.name };
  await tx.db
    .insertInto('orders')
    .values({
      ...order,
      ...names,
      ...quoteOf(price, 0),
      waived: form.wasPaidBefore ? price - amount : 0,
      createdAt: now,
    })
    .execute();
  await tx.db.insertInto('packages').values({ id: order.id, sessions }).execute();
  if (method && amount > 0) await enterAtTill(tx, order, { method, amount, paidAt: now });
  if (form.coversBooked) await coverBooked(tx, order.id, clientId, form);
  return readPackage(tx, professionalId, order.id);
}

/** An order is never deleted: this one is left with nothing to pay and nothing to use. */
export async function undoSale(tx: Tx, professionalId: string, id: string): Promise<void> {
  await lockProfessional(tx, professionalId);
  const { used, sessions, price } = await readPackage(tx, professionalId, id);
  if (used > 0) throw new Failure('packageInUse');
  for (const session of await tx.db.selectFrom('reservations').select('id').where('packageId', '=', id).execute())
    await releaseFromPackage(await lockReservation(tx, 'server', session.id));
  await voidAtTill(tx, 'orderId', id);
  await tx.db.updateTable('orders').set({ waived: 0 }).where('id', '=', id).execute();
  await tx.db
    .updateTable('packages')
    .set({ isVoid: true, returnedSessions: sessions, returnedPrice: price })
    .where('id', '=', id)
    .execute();
}
