import { sql } from 'kysely';
import type { Bill } from '#contract/models/till.ts';
import { type BillChange, isNoSale } from '#domain/bill-changes.ts';
import { found } from '#server/failure.ts';
import { placeOrder } from '#server/features/billing/books/orders.ts';
import { enterAtTill, type TillOrder, voidAtTill } from '#server/features/billing/books/till-entries.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { TERMS } from '#server/features/reservations/money.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { Tx } from '#server/transaction.ts';
import { readBill } from './bills.ts';

/** A bill as it stood when its professional's lock was taken. */
export interface OpenBill {
  tx: Tx;
  professionalId: string;
  bill: Bill;
}

export async function lockBill(tx: Tx, professionalId: string, id: string): Promise<OpenBill> {
  await lockProfessional(tx, professionalId);
  return { tx, professionalId, bill: await readBill(tx.db, professionalId, id) };
}

/** Places a visit's order if it has none, under the client's name or the one given. */
export async function orderOf({ tx, professionalId, bill }: OpenBill, soldTo?: string): Promise<TillOrder> {
  if (bill.kind === 'package') return { id: bill._id, professionalId, reservationId: null };
  const row = await readRow(tx, 'server', bill._id);
  if (row.orderId) return { id: row.orderId, professionalId, reservationId: row.id };
  const sold = await placeOrder(tx, row, { clientId: found(row.clientId), terms: row.terms, soldTo });
  await tx.db.updateTable('reservations').set(sold).where('id', '=', row.id).execute();
  return { id: sold.orderId, professionalId, reservationId: row.id };
}

/** Turns a visit's order back into a quote. */
async function dropOrder({ db }: Tx, reservationId: string): Promise<void> {
  await db
    .updateTable('reservations as r')
    .set({ quote: TERMS.$castTo<string>(), orderId: null })
    .where('id', '=', reservationId)
    .execute();
}

/** Ends every change to a bill, and tells screens and desktops of it. Answers the bill as it then stands. */
export async function saveBill(open: OpenBill, waived: number): Promise<Bill> {
  const { tx, professionalId, bill } = open;
  if (waived !== bill.waived)
    await tx.db
      .updateTable('orders')
      .set({ waived })
      .where('id', '=', (await orderOf(open)).id)
      .execute();
  const saved = await readBill(tx.db, professionalId, bill._id);
  if (bill.kind === 'package') {
    await sql`select pg_notify('live', ${`reservations ${professionalId}`})`.execute(tx.db);
    return saved;
  }
  if (isNoSale(saved)) await dropOrder(tx, bill._id);
  await tx.db
    .updateTable('reservations')
    .set({ updatedAt: new Date(tx.now) })
    .where('id', '=', bill._id)
    .execute();
  return saved;
}

/** The one way in which a bill's money changes. */
export async function changeBill(open: OpenBill, { voided, entered, waived }: BillChange): Promise<Bill> {
  const { tx } = open;
  for (const { _id } of voided) await voidAtTill(tx, 'id', _id);
  for (const [index, payment] of entered.entries())
    await enterAtTill(tx, await orderOf(open), { ...payment, paidAt: new Date(payment.paidAt) }, index);
  return saveBill(open, waived);
}
