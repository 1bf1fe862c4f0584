import { anyOf, lockMoney, missing, sum } from './books.ts';
import type { Books } from './books.ts';
import type { Charge, Dispute, Movement, Refund, Reversal, Transfer } from './tables.ts';

export type TransferBooks = Transfer & { reversals: Reversal[] };
export type DisputeBooks = Dispute & { movements: Movement[] };
/** A charge with all that has followed it, oldest first. */
export type Payment = Charge & { refunds: Refund[]; transfers: TransferBooks[]; disputes: DisputeBooks[] };

export const amountRefunded = ({ refunds }: Payment): number =>
  sum(refunds, ({ status, amount }) => (status === 'failed' ? 0 : amount));

export const amountReversed = ({ reversals }: TransferBooks): number => sum(reversals, ({ amount }) => amount);

/** An inquiry does not, and nor does a dispute once it is won. */
export const blocksRefunds = ({ status }: Dispute): boolean => status !== 'won' && !status.startsWith('warning_');

export async function withReversals({ store }: Books, transfers: Transfer[]): Promise<TransferBooks[]> {
  if (transfers.length === 0) return [];
  const ids = anyOf(transfers.map(({ id }) => id));
  const reversals = await store
    .selectFrom('reversals')
    .selectAll()
    .where('transferId', '=', ids)
    .orderBy('position')
    .execute();
  const byTransfer = Map.groupBy(reversals, ({ transferId }) => transferId);
  return transfers.map((transfer) => ({ ...transfer, reversals: byTransfer.get(transfer.id) ?? [] }));
}

export async function withMovements({ store }: Books, disputes: Dispute[]): Promise<DisputeBooks[]> {
  if (disputes.length === 0) return [];
  const ids = anyOf(disputes.map(({ id }) => id));
  const movements = await store
    .selectFrom('movements')
    .selectAll()
    .where('sourceId', '=', ids)
    .orderBy('position')
    .execute();
  return disputes.map((dispute) => ({
    ...dispute,
    movements: movements.filter(({ sourceId }) => sourceId === dispute.id),
  }));
}

export async function paymentsOf(books: Books, charges: Charge[]): Promise<Payment[]> {
  const { store } = books;
  const theirs = ['paymentIntentId', '=', anyOf(charges.map(({ paymentIntentId }) => paymentIntentId))] as const;
  function shared<Row extends { paymentIntentId: string | null }>(rows: Row[]): (charge: Charge) => Row[] {
    const groups = Map.groupBy(rows, ({ paymentIntentId }) => paymentIntentId);
    // A declined card leaves a failed charge under the same payment.
    return ({ status, paymentIntentId }) => (status === 'succeeded' && groups.get(paymentIntentId)) || [];
  }
  const refunds = shared(
    await store
      .selectFrom('refunds')
      .selectAll()
      .where(...theirs)
      .orderBy('position')
      .execute(),
  );
  const transfers = shared(
    await withReversals(
      books,
      await store
        .selectFrom('transfers')
        .selectAll()
        .where(...theirs)
        .orderBy('position')
        .execute(),
    ),
  );
  const disputes = shared(
    await withMovements(
      books,
      await store
        .selectFrom('disputes')
        .selectAll()
        .where(...theirs)
        .orderBy('position')
        .execute(),
    ),
  );
  return charges.map((it) => ({ ...it, refunds: refunds(it), transfers: transfers(it), disputes: disputes(it) }));
}

export async function findPayment(books: Books, by: 'id' | 'paymentIntentId', id: string): Promise<Payment> {
  const charges = await books.store
    .selectFrom('charges')
    .selectAll()
    .where(by, '=', id)
    .where('status', '=', 'succeeded')
    .execute();
  return (await paymentsOf(books, charges))[0] ?? missing(by === 'id' ? 'charge' : 'paid payment_intent', id);
}

export async function lockPayment(books: Books, paymentIntentId: string): Promise<Payment> {
  await lockMoney(books);
  return findPayment(books, 'paymentIntentId', paymentIntentId);
}
