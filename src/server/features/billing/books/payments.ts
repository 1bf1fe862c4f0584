import type { Insertable } from 'kysely';
import { newId } from '#server/db/ids.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { addTransfer } from '#server/features/billing/transfers/rows.ts';
import type { Tx } from '#server/transaction.ts';
import { updateBooks } from './update.ts';

type Visit = Pick<Row<'reservations'>, 'id' | 'professionalId'>;
export type NewPayment = Omit<Insertable<Tables['payments']>, 'id' | 'professionalId' | 'reservationId' | 'isVoid'> &
  Partial<Pick<Row<'checkouts'>, 'isDestination'>>;

/** Answers the payment's id. */
export async function takePayment(tx: Tx, visit: Visit, { isDestination, ...payment }: NewPayment): Promise<string> {
  const id = newId();
  await tx.db
    .insertInto('payments')
    .values({ ...payment, id, professionalId: visit.professionalId, reservationId: visit.id })
    .execute();
  const share = { kind: 'transfer', amount: payment.amount - payment.fee, status: 'Succeeded' } as const;
  if (isDestination) await addTransfer(tx, { id, professionalId: visit.professionalId }, share);
  await updateBooks(tx, visit.id);
  return id;
}

export async function voidShopPayments(tx: Tx, reservationId: string): Promise<void> {
  await tx.db
    .updateTable('payments')
    .set({ isVoid: true })
    .where('reservationId', '=', reservationId)
    .where('method', '=', 'shop')
    .execute();
  await updateBooks(tx, reservationId);
}
