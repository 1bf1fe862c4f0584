import type { Insertable } from 'kysely';
import { newId } from '#server/db/ids.ts';
import type { Row, Tables } from '#server/db/tables.ts';
import { addTransfer } from '#server/features/billing/transfers/rows.ts';
import type { Tx } from '#server/transaction.ts';
import { updateBooks } from './update.ts';

type Visit = Pick<Row<'reservations'>, 'id' | 'professionalId'>;
export type NewPayment = Omit<
  Insertable<Tables['payments']>,
  'id' | 'professionalId' | 'reservationId' | 'method' | 'isVoid'
> &
  Partial<Pick<Row<'checkouts'>, 'isDestination'>>;

/** Enters a card payment. Answers its id. */
export async function takePayment(tx: Tx, visit: Visit, { isDestination, ...payment }: NewPayment): Promise<string> {
  const id = newId();
  await tx.db
    .insertInto('payments')
    .values({ ...payment, id, method: 'card', professionalId: visit.professionalId, reservationId: visit.id })
    .execute();
  const share = { kind: 'transfer', amount: payment.amount - payment.fee, status: 'Succeeded' } as const;
  if (isDestination) await addTransfer(tx, { id, professionalId: visit.professionalId }, share);
  await updateBooks(tx, visit.id);
  return id;
}
