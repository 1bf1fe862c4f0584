import type { Validation } from '#contract/endpoints/visits.ts';
import type { Bill } from '#contract/models/till.ts';
import { openDate } from '#domain/ledger.ts';
import { TILL_METHODS, waivedOnResale } from '#domain/till.ts';
import { Failure, invalid } from '#server/failure.ts';
import { enterAtTill, voidAtTill } from '#server/features/billing/books/till-entries.ts';
import { drawOnPackage, reopenSession } from '#server/features/billing/packages/sessions.ts';
import { apply, type Locked } from '#server/features/reservations/transitions.ts';
import { readBill, sumOf } from './bills.ts';
import { type OpenBill, orderOf, saveBill } from './open-bill.ts';
import { rewrite, waive } from './payments.ts';

// What becomes of the money of a visit that is paid at the shop, as it is done, reopened or changed.

export async function billOf({ tx, row: { id, professionalId } }: Locked): Promise<OpenBill> {
  return { tx, professionalId, bill: await readBill(tx.db, professionalId, id) };
}

/** Puts an answer in the place of the payment that was only assumed. True if that settles it. */
async function replaceAssumed(locked: Locked, { paidWith, amount }: Validation): Promise<boolean> {
  if (!paidWith || locked.row.packageId) return false;
  const open = await billOf(locked);
  const assumed = open.bill.payments.find(({ method }) => method === 'shop');
  if (!assumed) return false;
  const method = TILL_METHODS.find((each) => each === paidWith);
  const whole = assumed.amount + Math.max(0, open.bill.owed);
  const paidAt = new Date(assumed.paidAt);
  await rewrite(open, [assumed], method && { method, amount: amount ?? whole, paidAt, cameWithDone: true });
  return method !== undefined;
}

/** Said again of a visit that is done, `paidWith` settles all that it still owes, as a later payment would. */
export async function markDone(locked: Locked, form: Validation): Promise<void> {
  const { tx, row } = locked;
  const { paidWith, amount, packageId } = form;
  const isRepeat = row.state === 'performed';
  if (!isRepeat) await apply(locked, 'markDone', { performedAt: new Date(tx.madeAt) });
  else if (await replaceAssumed(locked, form)) return;
  if (paidWith === 'package' && !row.packageId) {
    if (!packageId) throw invalid({ packageId: { problem: 'required' } });
    await drawOnPackage(locked, packageId, { whenDone: true });
    return;
  }
  if (row.packageId) {
    if (paidWith && paidWith !== 'package' && paidWith !== 'later') throw new Failure('paidByPackage');
    return;
  }

  const open = await billOf(locked);
  const { paid, owed } = open.bill;
  await orderOf(open);
  if (owed <= 0 || paidWith === 'later' || paidWith === 'package') return;
  // A part that is sent twice must not be taken twice.
  if (isRepeat && amount !== undefined) return;
  if (paidWith === 'free') await waive(open);
  else if (paidWith || (paid === 0 && !isRepeat)) {
    const paidAt = new Date(isRepeat ? tx.madeAt : openDate(row.startsAt.getTime(), tx.madeAt));
    const money = paidWith ? { method: paidWith, amount: amount ?? owed } : { method: 'shop' as const, amount: owed };
    await rewrite(open, [], { ...money, paidAt, cameWithDone: !isRepeat });
  }
}

/** Takes back what "done" entered. Any other payment stays, as a deposit. */
export async function reopenDirect(locked: Locked): Promise<void> {
  await apply(locked, 'reopenDirect', { performedAt: null });
  await reopenSession(locked);
  const open = await billOf(locked);
  const entered = open.bill.payments.filter(({ cameWithDone }) => cameWithDone);
  if (sumOf(entered) > open.bill.paid) throw new Failure('refundStands');
  for (const { _id } of entered) await voidAtTill(locked.tx, 'id', _id);
  await saveBill(open, 0);
}

/**
 * An order is frozen, so a visit that was changed has lost its own. This gives it another, with the payments that it
 * had `before`, each under its method and date. One that was only assumed follows the price.
 */
export async function sellAgain(locked: Locked, before: Bill, soldTo?: string): Promise<void> {
  const open = await billOf(locked);
  const { tx, bill } = open;
  if (bill.standing !== 'due' && before.payments.length === 0) return;
  const order = await orderOf(open, soldTo);
  const stated = sumOf(before.payments.filter(({ method }) => method !== 'shop'));
  const carried = before.payments.map((payment) =>
    payment.method === 'shop' ? { ...payment, amount: Math.max(bill.price, -stated) } : payment,
  );
  for (const [index, payment] of carried.entries()) {
    await voidAtTill(tx, 'id', payment._id);
    await enterAtTill(tx, order, { ...payment, paidAt: new Date(payment.paidAt) }, index);
  }
  await saveBill(open, waivedOnResale(before, { ...bill, paid: sumOf(carried) }, bill.clientId === before.clientId));
}
