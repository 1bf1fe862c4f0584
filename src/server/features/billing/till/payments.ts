import type { Money } from '#contract/endpoints/till.ts';
import type { Bill, TillPayment } from '#contract/models/till.ts';
import { waiverOfReturned } from '#domain/packages.ts';
import { waivedAfter } from '#domain/till.ts';
import { Failure, found } from '#server/failure.ts';
import { enterAtTill, type TillEntry, voidAtTill } from '#server/features/billing/books/till-entries.ts';
import { readPackage } from '#server/features/billing/packages/package-list.ts';
import type { Tx } from '#server/transaction.ts';
import { sumOf } from './bills.ts';
import { lockBill, type OpenBill, orderOf, saveBill } from './open-bill.ts';

/** The one way in which a bill's money changes: some payments are voided, and at most one is entered. */
export async function rewrite(open: OpenBill, voided: TillPayment[], entry?: TillEntry): Promise<Bill> {
  const { tx, bill } = open;
  const change = (entry?.amount ?? 0) - sumOf(voided);
  const isGivenBack = [entry, ...voided].some((each) => each && each.amount < 0);
  if (bill.paid + change < 0) throw new Failure(isGivenBack ? 'moreThanPaid' : 'refundStands');
  if (!isGivenBack && change > Math.max(0, bill.owed)) throw new Failure('moreThanOwed');

  for (const { _id } of voided) await voidAtTill(tx, 'id', _id);
  if (entry) await enterAtTill(tx, await orderOf(open), entry);
  return saveBill(open, waivedAfter(bill, change, isGivenBack));
}

/** A stated payment replaces the assumption that "done" made, so nothing counts twice. */
export function payBill(open: OpenBill, money: Money): Promise<Bill> {
  if (open.bill.standing === 'cancelled') throw new Failure('appointmentAlreadyDeleted');
  const assumed = open.bill.payments.filter(({ method }) => method === 'shop');
  return rewrite(open, assumed, { ...money, paidAt: new Date(open.tx.madeAt) });
}

export function giveBack(open: OpenBill, { method, amount }: Money): Promise<Bill> {
  if (open.bill.kind === 'package' && amount > -open.bill.owed) throw new Failure('refundBySessions');
  return rewrite(open, [], { method, amount: -amount, paidAt: new Date(open.tx.madeAt) });
}

export function waive(open: OpenBill): Promise<Bill> {
  const { standing, waived, owed } = open.bill;
  // What is still ahead has no debt to let go, and a new price settles what was paid in excess.
  if (standing === 'ahead' || (standing === 'missed' && owed > 0)) throw new Failure('notAllowed');
  return saveBill(open, waived + owed);
}

/** What was waived of sessions that have since been refunded does not come back as a debt. */
export async function undoWaiver(open: OpenBill): Promise<Bill> {
  const { tx, professionalId, bill } = open;
  if (bill.kind === 'package') {
    const sold = await readPackage(tx, professionalId, bill._id);
    const returnedPrice = sold.returnedPrice + waiverOfReturned(sold);
    await tx.db.updateTable('packages').set({ returnedPrice }).where('id', '=', bill._id).execute();
  }
  return saveBill(open, 0);
}

/** Voids a payment and, given `money`, enters that in its place and under its date. */
export async function correctPayment(tx: Tx, professionalId: string, id: string, money?: Money): Promise<Bill> {
  const { reservationId, orderId } = found(
    await tx.db
      .selectFrom('payments')
      .select(['reservationId', 'orderId'])
      .where('id', '=', id)
      .where('professionalId', '=', professionalId)
      .where('method', '<>', 'card')
      .executeTakeFirst(),
  );
  const open = await lockBill(tx, professionalId, found(reservationId ?? orderId));
  const wrong = open.bill.payments.find(({ _id }) => _id === id);
  if (!wrong) throw new Failure('paymentVoided');
  const amount = Math.sign(wrong.amount) * (money?.amount ?? 0);
  // It went with some sessions, which only the package can give back.
  if (open.bill.kind === 'package' && wrong.amount < 0 && amount !== wrong.amount)
    throw new Failure('refundOfSessions');
  if (!money) return rewrite(open, [wrong]);
  if (amount === wrong.amount && money.method === wrong.method) return open.bill;
  return rewrite(open, [wrong], { ...wrong, method: money.method, amount, paidAt: new Date(wrong.paidAt) });
}
