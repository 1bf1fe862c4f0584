import { balanceOf, enter, pendingUntilOf } from './balances.ts';
import { idBeside, lockMoney, missing, newId, Refusal, sum } from './books.ts';
import type { Books } from './books.ts';
import { emit } from './events.ts';
import { movement } from './movements.ts';
import { amountRefunded, blocksRefunds, lockPayment, type Payment } from './payments.ts';
import type { Refund } from './tables.ts';
import { createReversal } from './transfers.ts';
import { wireFee, wireRefund } from './wire.ts';

interface NewRefund {
  paymentIntentId: string;
  /** All that is left, when absent. */
  amount?: number;
  reverseTransfer: boolean;
  refundFee: boolean;
  metadata: Record<string, string>;
  status: Refund['status'];
}

function checkRefund(payment: Payment, amount: number, { reverseTransfer, refundFee }: NewRefund): void {
  const { id } = payment;
  const left = payment.amount - amountRefunded(payment);
  if (payment.disputes.some(blocksRefunds))
    throw new Refusal(`Charge ${id} has been charged back.`, { code: 'charge_disputed' });
  if (left === 0) throw new Refusal(`Charge ${id} has already been refunded.`, { code: 'charge_already_refunded' });
  if (amount > left)
    throw new Refusal(`The refund (${amount}) is greater than what is left (${left}).`, { param: 'amount' });
  if (reverseTransfer && !payment.accountId) throw new Refusal(`Charge ${id} has no transfer of its own to reverse.`);
  if (refundFee && payment.fee === 0) throw new Refusal(`Charge ${id} has no application fee to refund.`);
  if (refundFee && !reverseTransfer)
    throw new Refusal('Refunding the application fee needs the transfer reversed too.');
}

/** In proportion, and with the last cent whatever rounding has left. */
function feeToRefund({ amount: charged, fee, refunds }: Payment, amount: number): number {
  const left = fee - sum(refunds, (it) => it.feeRefunded);
  const isLast = sum(refunds, (it) => it.transferReversed) + amount === charged;
  return isLast ? left : Math.min(left, Math.round((fee * amount) / charged));
}

async function isShort(books: Books, amount: number): Promise<boolean> {
  const { allowsOverdraft } = await books.store.selectFrom('platform').selectAll().executeTakeFirstOrThrow();
  return !allowsOverdraft && (await balanceOf(books, null)).available < amount;
}

/** The platform pays it, from the charge's own money while that is pending. Transfers are left alone unless asked for. */
export async function createRefund(books: Books, order: NewRefund): Promise<Refund> {
  const payment = await lockPayment(books, order.paymentIntentId);
  const amount = order.amount ?? payment.amount - amountRefunded(payment);
  checkRefund(payment, amount, order);
  const id = newId('re');
  const feeRefunded = order.refundFee ? feeToRefund(payment, amount) : 0;
  if (order.reverseTransfer)
    await createReversal(books, idBeside(payment.id, 'tr'), { id: idBeside(id, 'trr'), amount, feeRefunded });

  const pendingUntil = await pendingUntilOf(books, null, payment.id);
  const waits = order.status === 'succeeded' && !pendingUntil && (await isShort(books, amount));
  const refund = await books.store
    .insertInto('refunds')
    .values({
      id,
      chargeId: payment.id,
      paymentIntentId: payment.paymentIntentId,
      status: waits ? 'pending' : order.status,
      reason: waits ? 'insufficient_funds' : null,
      amount,
      transferReversed: order.reverseTransfer ? amount : 0,
      feeRefunded,
      metadata: JSON.stringify(order.metadata),
      created: books.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await emit(books, 'refund.created', wireRefund(refund));
  if (refund.status === 'failed') await emit(books, 'refund.failed', wireRefund(refund));
  else await enter(books, [movement({ ...refund, pendingUntil }, 'refund', -amount)]);
  if (feeRefunded > 0)
    await emit(books, 'application_fee.refunded', wireFee({ ...payment, refunds: [...payment.refunds, refund] }));
  return refund;
}

export async function findRefund({ store }: Books, id: string): Promise<Refund> {
  return (
    (await store.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirst()) ?? missing('refund', id)
  );
}

/** The money of a failed refund returns to the platform: its transfer reversal and its fee refund stand. */
export async function settleRefund(
  books: Books,
  id: string,
  status: 'succeeded' | 'failed',
  reason: Refund['reason'] = null,
): Promise<void> {
  await lockMoney(books);
  const refund = { ...(await findRefund(books, id)), reason };
  if (refund.status === 'failed') throw new Refusal(`Refund ${id} has failed for good.`);
  await books.store.updateTable('refunds').set({ status, reason }).where('id', '=', id).execute();
  await emit(books, 'refund.updated', wireRefund({ ...refund, status }));
  if (status === 'succeeded') return;
  const pendingUntil = await pendingUntilOf(books, null, id);
  await enter(books, [movement({ ...refund, pendingUntil, created: books.now }, 'refund', refund.amount)]);
  await emit(books, 'refund.failed', wireRefund({ ...refund, status }));
}

/** They are already counted against the balance, and leave once that is no longer overdrawn. */
export async function sendWaitingRefunds(books: Books): Promise<void> {
  await lockMoney(books);
  const waiting = await books.store
    .selectFrom('refunds')
    .select('id')
    .where('status', '=', 'pending')
    .where('reason', '=', 'insufficient_funds')
    .execute();
  if (waiting.length === 0 || (await isShort(books, 0))) return;
  for (const { id } of waiting) await settleRefund(books, id, 'succeeded');
}

/** The operator adds funds from their bank. */
export async function topUp(books: Books, amount: number): Promise<void> {
  await enter(books, [movement({ id: newId('tu'), created: books.now }, 'topUp', amount)]);
  await sendWaitingRefunds(books);
}
