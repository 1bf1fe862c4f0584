import type { PackageRefund } from '#contract/endpoints/packages.ts';
import type { Package } from '#contract/models/package.ts';
import { returnTerms } from '#domain/packages.ts';
import { Failure, invalid } from '#server/failure.ts';
import { enterAtTill, voidAtTill } from '#server/features/billing/books/till-entries.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { readPackage } from './package-list.ts';

export async function refundSessions(
  tx: Tx,
  professionalId: string,
  id: string,
  form: PackageRefund,
): Promise<Package> {
  await lockProfessional(tx, professionalId);
  const sold = await readPackage(tx, professionalId, id);
  const { sessions = Math.max(1, sold.bookable), method, expectedRemaining = sold.remaining } = form;
  if (expectedRemaining !== sold.remaining) throw new Failure('changedMeanwhile');
  if (sessions > sold.remaining) throw invalid({ sessions: { problem: 'tooLarge', limit: sold.remaining } });
  if (sessions > sold.bookable) throw new Failure('packageSessionsBooked');
  const { offDebt, amount } = returnTerms(sold, sessions, form.amount);
  if (amount > sold.paid) throw invalid({ amount: { problem: 'aboveWhatWasPaid' } });
  if (amount > 0 && !method) throw invalid({ method: { problem: 'required' } });

  await tx.db
    .updateTable('packages')
    .set({
      returnedSessions: sold.returnedSessions + sessions,
      returnedPrice: sold.returnedPrice + offDebt + amount,
    })
    .where('id', '=', id)
    .execute();
  const order = { id, professionalId, reservationId: null };
  if (method && amount > 0) await enterAtTill(tx, order, { method, amount: -amount, paidAt: new Date(tx.now) });
  return readPackage(tx, professionalId, id);
}

export async function undoRefunds(tx: Tx, professionalId: string, id: string): Promise<Package> {
  await lockProfessional(tx, professionalId);
  const sold = await readPackage(tx, professionalId, id);
  if (sold.returnedSessions === 0) return sold;
  await tx.db.updateTable('packages').set({ returnedSessions: 0, returnedPrice: 0 }).where('id', '=', id).execute();
  const givenBack = tx.db.selectFrom('payments').select('id').where('orderId', '=', id).where('method', '<>', 'card');
  for (const payment of await givenBack.where('amount', '<', 0).execute()) await voidAtTill(tx, 'id', payment.id);
  return readPackage(tx, professionalId, id);
}
