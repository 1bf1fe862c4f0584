import { isDeepStrictEqual } from 'node:util';
import { balanceOf } from '#domain/ledger.ts';
import type { App } from '#server/app.ts';
import { transferUnderWay } from '#server/features/billing/books/held-shares.ts';
import { entriesOfPayment, storiesWhere, storyOf } from '#server/features/billing/books/payment-story.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { transact } from '#server/transaction.ts';
import { addTransfer, transfersChanged } from './rows.ts';

/** Enters what the professional has had from a payment beyond our books, as after restoring an old backup. */
export async function enterUnknownTransfer(app: App, paymentIntentId: string): Promise<void> {
  const [before] = await storiesWhere(app.db, 'paymentIntentId', paymentIntentId);
  const atStripe = await app.payments.readPayment(paymentIntentId);
  if (!before || !atStripe) return;
  await transact(app, async (tx) => {
    await lockProfessional(tx, before.professionalId);
    const payment = await storyOf(tx.db, before.id);
    // Stripe's figure is worth nothing if one of ours was on its way.
    if (transferUnderWay(payment) || !isDeepStrictEqual(new Set(payment.transfers), new Set(before.transfers))) return;
    const amount = atStripe.had - balanceOf('professionalPaid', await entriesOfPayment(tx.db, payment));
    if (amount <= 0) return;
    await addTransfer(tx, payment, { kind: 'transfer', amount, status: 'Succeeded' });
    await transfersChanged(tx, payment);
  });
}
