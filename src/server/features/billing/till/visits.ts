import type { Validation } from '#contract/endpoints/visits.ts';
import type { Bill } from '#contract/models/till.ts';
import { payerOf, reopening, replacingAssumed, resale, settlingDone } from '#domain/bill-changes.ts';
import { granted } from '#server/failure.ts';
import { drawOnPackage, reopenSession } from '#server/features/billing/packages/sessions.ts';
import { apply, type Locked } from '#server/features/reservations/transitions.ts';
import { readBill } from './bills.ts';
import { changeBill, type OpenBill, orderOf } from './open-bill.ts';

// What becomes of the money of a visit that is paid at the shop, as it is done, reopened or changed.

export async function billOf({ tx, row: { id, professionalId } }: Locked): Promise<OpenBill> {
  return { tx, professionalId, bill: await readBill(tx.db, professionalId, id) };
}

/** True if that settles it. */
async function replaceAssumed(locked: Locked, form: Validation): Promise<boolean> {
  const open = await billOf(locked);
  const change = granted(replacingAssumed(open.bill, form));
  if (change) await changeBill(open, change);
  return change !== null && change.entered.length > 0;
}

export async function markDone(locked: Locked, form: Validation): Promise<void> {
  const { tx, row } = locked;
  const isRepeat = row.state === 'performed';
  if (!isRepeat) await apply(locked, 'markDone', { performedAt: new Date(tx.madeAt) });
  else if (await replaceAssumed(locked, form)) return;
  const payer = granted(payerOf(form, row.packageId !== null));
  if (typeof payer === 'object') await drawOnPackage(locked, payer.drawsOn, { whenDone: true });
  if (payer !== 'till') return;

  const open = await billOf(locked);
  await orderOf(open);
  const change = granted(settlingDone(open.bill, form, isRepeat, tx.madeAt));
  if (change) await changeBill(open, change);
}

export async function reopenDirect(locked: Locked): Promise<void> {
  await apply(locked, 'reopenDirect', { performedAt: null });
  await reopenSession(locked);
  const open = await billOf(locked);
  await changeBill(open, granted(reopening(open.bill)));
}

/** Gives another order to a visit that was changed, and so has lost the one that it had `before`. */
export async function sellAgain(locked: Locked, before: Bill, soldTo?: string): Promise<void> {
  const open = await billOf(locked);
  const change = resale(before, open.bill);
  if (!change) return;
  await orderOf(open, soldTo);
  await changeBill(open, change);
}
