import { enter } from './balances.ts';
import { idBeside, newId } from './books.ts';
import type { Books } from './books.ts';
import { emit } from './events.ts';
import { dueDateOf, passage, takings } from './movements.ts';
import type { Charge } from './tables.ts';
import { enterTransfer } from './transfers.ts';
import { wireCharge } from './wire.ts';

type NewCharge = Omit<Charge, 'id' | 'position' | 'created'>;

export async function createCharge(
  books: Books,
  sent: NewCharge,
  pendingUntil: Date | null = dueDateOf(books.now),
): Promise<void> {
  const { accountId, paymentIntentId, amount, fee } = sent;
  const transferGroup = sent.transferGroup ?? (accountId && `group_${paymentIntentId}`);
  const charge = await books.store
    .insertInto('charges')
    .values({ ...sent, id: newId('ch'), transferGroup, metadata: JSON.stringify(sent.metadata), created: books.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (charge.status === 'failed') return;

  const cause = { ...charge, pendingUntil };
  await enter(books, [takings(cause)]);
  await emit(books, 'charge.succeeded', wireCharge({ ...charge, refunds: [], transfers: [], disputes: [] }));
  if (!accountId) return;
  // The whole amount is transferred, and the fee then comes back to the platform.
  const transfer = {
    id: idBeside(charge.id, 'tr'),
    accountId,
    sourceId: charge.id,
    paymentIntentId,
    transferGroup,
    amount,
  };
  await enterTransfer(books, { ...transfer, metadata: {} }, pendingUntil);
  await enter(books, passage(cause, 'applicationFee', { accountId, amount: -fee }));
}
