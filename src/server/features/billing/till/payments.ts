import type { Money } from '#contract/endpoints/till.ts';
import type { Bill } from '#contract/models/till.ts';
import { correcting, givingBack, paying, waiving } from '#domain/bill-changes.ts';
import { waiverOfReturned } from '#domain/packages.ts';
import { found, granted } from '#server/failure.ts';
import { readPackage } from '#server/features/billing/packages/package-list.ts';
import type { Tx } from '#server/transaction.ts';
import { changeBill, lockBill, type OpenBill, saveBill } from './open-bill.ts';

export function payBill(open: OpenBill, money: Money): Promise<Bill> {
  return changeBill(open, granted(paying(open.bill, money, open.tx.madeAt)));
}

export function giveBack(open: OpenBill, money: Money): Promise<Bill> {
  return changeBill(open, granted(givingBack(open.bill, money, open.tx.madeAt)));
}

export function waive(open: OpenBill): Promise<Bill> {
  return changeBill(open, granted(waiving(open.bill)));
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
  const change = granted(correcting(open.bill, id, money));
  return change ? changeBill(open, change) : open.bill;
}
