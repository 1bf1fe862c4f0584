import { balanceOf, enter, pendingUntilOf } from './balances.ts';
import { lockMoney, missing, newId, Refusal, sum } from './books.ts';
import type { Books } from './books.ts';
import { emit } from './events.ts';
import { passage } from './movements.ts';
import { amountRefunded, amountReversed, findPayment, withReversals } from './payments.ts';
import type { Payment, TransferBooks } from './payments.ts';
import type { Reversal, Transfer } from './tables.ts';
import { wireTransfer } from './wire.ts';

type NewTransfer = Omit<Transfer, 'position' | 'created'>;

export async function enterTransfer(
  books: Books,
  sent: NewTransfer,
  pendingUntil: Date | null,
): Promise<TransferBooks> {
  const row = await books.store
    .insertInto('transfers')
    .values({ ...sent, metadata: JSON.stringify(sent.metadata), created: books.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await enter(books, passage({ ...row, pendingUntil }, 'transfer', row));
  const transfer = { ...row, reversals: [] };
  await emit(books, 'transfer.created', wireTransfer(transfer));
  return transfer;
}

async function checkDestination({ store }: Books, id: string): Promise<void> {
  const account = await store.selectFrom('accounts').select('status').where('id', '=', id).executeTakeFirst();
  if (!account) throw new Refusal(`No such destination: '${id}'`, { code: 'resource_missing', param: 'destination' });
  if (account.status !== 'active')
    throw new Refusal('The destination account cannot receive transfers.', {
      code: 'insufficient_capabilities_for_transfer',
    });
}

/** Whether a reversal makes room again is not documented, so here it does not. */
function checkSource(source: Payment, { amount, transferGroup }: Pick<Transfer, 'amount' | 'transferGroup'>): void {
  if (transferGroup && source.transferGroup)
    throw new Refusal('You cannot use `transfer_group` if the `source_transaction` already has one set.');
  const left = source.amount - amountRefunded(source) - sum(source.transfers, (it) => (it.sourceId ? it.amount : 0));
  if (amount > left)
    throw new Refusal(`Transfers using this transaction as a source must not exceed the source amount (${left}).`);
}

export async function createTransfer(
  books: Books,
  sent: Omit<NewTransfer, 'id' | 'paymentIntentId'>,
): Promise<TransferBooks> {
  await lockMoney(books);
  await checkDestination(books, sent.accountId);
  const source = sent.sourceId ? await findPayment(books, 'id', sent.sourceId) : undefined;
  if (source) checkSource(source, sent);
  // A source spares the check only until its own money has arrived.
  const pendingUntil = source ? await pendingUntilOf(books, null, source.id) : null;
  if (!pendingUntil && (await balanceOf(books, null)).available < sent.amount)
    throw new Refusal('You have insufficient available funds in your Stripe account.', {
      code: 'balance_insufficient',
    });

  const transferGroup =
    source?.transferGroup ?? sent.transferGroup ?? (source ? `group_${source.paymentIntentId}` : null);
  if (source) await books.store.updateTable('charges').set({ transferGroup }).where('id', '=', source.id).execute();
  const paymentIntentId = source?.paymentIntentId ?? sent.metadata.paymentIntentId ?? null;
  return enterTransfer(books, { ...sent, id: newId('tr'), paymentIntentId, transferGroup }, pendingUntil);
}

interface NewReversal {
  id?: string;
  /** All that is left, when absent. */
  amount?: number;
  /** What the account gets back of an application fee at the same time. */
  feeRefunded?: number;
  metadata?: Record<string, string>;
}

/** A transfer that is still pending gives its own money back. After that it takes the account's available balance. */
export async function createReversal(books: Books, transferId: string, sent: NewReversal): Promise<Reversal> {
  const { store, now } = books;
  await lockMoney(books);
  const found = await store.selectFrom('transfers').selectAll().where('id', '=', transferId).execute();
  const transfer = (await withReversals(books, found))[0] ?? missing('transfer', transferId);
  const { accountId, paymentIntentId } = transfer;
  const left = transfer.amount - amountReversed(transfer);
  const { id = newId('trr'), amount = left, feeRefunded = 0, metadata = {} } = sent;
  if (left === 0 || amount > left)
    throw new Refusal(`Only ${left} of the transfer can still be reversed.`, { param: 'amount' });

  const pendingUntil = await pendingUntilOf(books, accountId, transferId);
  const { pending, available } = await balanceOf(books, accountId);
  if (amount - feeRefunded > available + (pendingUntil ? pending : 0))
    throw new Refusal(
      'The recipient of this transfer does not have sufficient funds in their Stripe balance to reverse this amount.',
    );

  const reversal = await store
    .insertInto('reversals')
    .values({ id, transferId, amount, metadata: JSON.stringify(metadata), created: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  const cause = { ...reversal, paymentIntentId, pendingUntil };
  await enter(books, [
    ...passage(cause, 'reversal', { accountId, amount: -amount }),
    ...passage(cause, 'applicationFee', { accountId, amount: feeRefunded }),
  ]);
  await emit(books, 'transfer.reversed', wireTransfer({ ...transfer, reversals: [...transfer.reversals, reversal] }));
  return reversal;
}
