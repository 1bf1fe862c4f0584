import { tillPostingsDue } from '#domain/postings.ts';
import type { PaymentMethod } from '#domain/till.ts';
import type { Row } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';
import { entriesFrom, post } from './entries.ts';

// Money that the professional handles themselves. Their row must be locked.

export type TillOrder = Pick<Row<'orders'>, 'id' | 'professionalId' | 'reservationId'>;

export interface TillEntry {
  method: Exclude<PaymentMethod, 'card'>;
  /** Negative for money given back. */
  amount: number;
  paidAt: Date;
  cameWithDone?: boolean;
}

async function postTill(tx: Tx, payment: Row<'payments'>): Promise<void> {
  const facts = { ...payment, paidAt: payment.paidAt.getTime() };
  await post(tx, payment, tillPostingsDue(facts, await entriesFrom(tx.db, [payment.id]), tx.now));
}

/** Answers the payment's id. `index` counts those that one use case enters. */
export async function enterAtTill(tx: Tx, order: TillOrder, entry: TillEntry, index = 0): Promise<string> {
  const { method, amount, paidAt, cameWithDone } = entry;
  const { id: orderId, professionalId, reservationId } = order;
  const payment = await tx.db
    .insertInto('payments')
    .values({
      id: tx.newId('payment', index),
      professionalId,
      reservationId,
      orderId,
      method,
      amount,
      fee: 0,
      paidAt,
      cameWithDone,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await postTill(tx, payment);
  return payment.id;
}

/** Takes back what was written in by mistake: one payment, or all of an order's. */
export async function voidAtTill(tx: Tx, column: 'id' | 'orderId', value: string): Promise<void> {
  const voided = await tx.db
    .updateTable('payments')
    .set({ isVoid: true })
    .where(column, '=', value)
    .where('method', '<>', 'card')
    .returningAll()
    .execute();
  for (const payment of voided) await postTill(tx, payment);
}
