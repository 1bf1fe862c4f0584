import type { SaleTerms } from '#domain/money.ts';
import { fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import type { ReservationRow } from '#server/features/reservations/rows.ts';
import type { Tx } from '#server/transaction.ts';

/** Freezes the sale of a visit. Answers the changes that make its reservation point at the order. */
export async function placeOrder(
  { db, now }: Tx,
  row: ReservationRow,
  { clientId, terms, soldTo }: { clientId: string; terms: SaleTerms; soldTo?: string },
): Promise<{ orderId: string; quote: null }> {
  const { id: reservationId, professionalId, buyerId: payerId, serviceId, serviceName } = row;
  const id = newId();
  const clientName = soldTo ?? fullName({ firstName: row.buyerFirstName, lastName: row.buyerLastName });
  const sale = { id, reservationId, professionalId, payerId, clientId, clientName, serviceId, serviceName };
  await db
    .insertInto('orders')
    .values({ ...sale, ...terms, createdAt: new Date(now) })
    .execute();
  return { orderId: id, quote: null };
}

/** The one exception to a sale keeping its name: a deleted account, whose clients' records are erased. */
export async function eraseClientNames(
  db: Db,
  owner: 'id' | 'professionalId',
  ownerId: string,
  clientName: string,
): Promise<void> {
  const clients = db.selectFrom('clients').select('id').where(owner, '=', ownerId);
  await db.updateTable('orders').set({ clientName }).where('clientId', 'in', clients).execute();
}
