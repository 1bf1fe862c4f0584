import { sql } from 'kysely';
import { balanceOf, type Movement } from '#domain/ledger.ts';
import { postingsDue } from '#domain/postings.ts';
import type { Tx } from '#server/transaction.ts';
import { post } from './entries.ts';
import { holdShare } from './held-shares.ts';
import { entriesOfPayment, type PaymentStory, storiesWhere } from './payment-story.ts';

/** Answers all of the payment's entries. */
async function postEntries(tx: Tx, payment: PaymentStory): Promise<Movement[]> {
  const posted = await entriesOfPayment(tx.db, payment);
  const due = postingsDue(payment, posted, tx.now);
  if (due.length === 0) return posted;
  await post(tx, payment, due);
  await tx.db
    .insertInto('unreconciledPayments')
    .values({ paymentId: payment.id, changes: 1 })
    .onConflict((conflict) =>
      conflict.column('paymentId').doUpdateSet({ changes: sql`unreconciled_payments.changes + 1` }),
    )
    .execute();
  return [...posted, ...due];
}

/**
 * Enters what is missing, and sets when the professional's share moves. Call it, under the professional's lock, after
 * any change to a card-paid reservation's money, start, state or cases. A second call changes nothing.
 */
export async function updateBooks(tx: Tx, reservationId: string): Promise<void> {
  for (const payment of await storiesWhere(tx.db, 'reservationId', reservationId)) {
    const entries = await postEntries(tx, payment);
    await holdShare(tx, payment, balanceOf('professionalHeld', entries));
  }
}

/** The same after news of its money. The reservation gets a new version, so that screens and desktops learn of it. */
export async function moneyChanged(tx: Tx, reservationId: string): Promise<void> {
  await updateBooks(tx, reservationId);
  await tx.db
    .updateTable('reservations')
    .set({ updatedAt: new Date(tx.now) })
    .where('id', '=', reservationId)
    .execute();
}
