import type { Insertable } from 'kysely';
import { passesThroughStripe, type Step } from '#domain/transfers.ts';
import { newId } from '#server/db/ids.ts';
import type { Tables } from '#server/db/tables.ts';
import type { PaymentStory } from '#server/features/billing/books/payment-story.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { sendCue } from '#server/http/live-hub.ts';
import type { Tx } from '#server/transaction.ts';

type Owner = Pick<PaymentStory, 'id' | 'professionalId'>;
type NewTransfer = Step & Partial<Insertable<Tables['transfers']>>;

/** What passes through Stripe waits for its answer. The rest is done by being written. */
export async function addTransfer(
  { db, now }: Tx,
  { id: paymentId, professionalId }: Owner,
  step: NewTransfer,
): Promise<void> {
  const status = step.status ?? (passesThroughStripe(step.kind) ? 'Pending' : 'Succeeded');
  const dates = { createdAt: new Date(now), settledAt: status === 'Pending' ? null : new Date(now) };
  await db
    .insertInto('transfers')
    .values({ ...dates, ...step, id: newId(), paymentId, professionalId, status })
    .execute();
}

export async function announceDebt(tx: Tx, reservationId: string, amount: number): Promise<void> {
  await announce(tx, await readRow(tx, 'server', reservationId), 'debtMade', { amount });
}

/** Follows any change to a payment's transfers. Only the professional's screens show them. */
export async function transfersChanged(tx: Tx, { reservationId, professionalId }: PaymentStory): Promise<void> {
  await updateBooks(tx, reservationId);
  const { userId } = await tx.db
    .selectFrom('professionals')
    .select('userId')
    .where('id', '=', professionalId)
    .executeTakeFirstOrThrow();
  await sendCue(tx.db, 'reservations', userId);
}
