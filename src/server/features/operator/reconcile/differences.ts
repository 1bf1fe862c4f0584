import type { App } from '#server/app.ts';
import { storiesWhere } from '#server/features/billing/books/payment-story.ts';
import { followPayment } from '#server/features/billing/follow-payment.ts';
import { enterUnknownTransfer } from '#server/features/billing/transfers/unknown-transfer.ts';
import { askStripeAbout } from '#server/features/marketplace/checkout/settle.ts';
import { audit, audited, type Operator } from '#server/features/operator/audit.ts';
import { existing } from '#server/features/operator/refusal.ts';
import { reconcile, type Reconciliation } from './reconcile.ts';

/** Does what the reservation's lost webhooks would have done. */
async function askStripeAgain(app: App, reservationId: string): Promise<void> {
  const checkouts = await app.db
    .selectFrom('checkouts')
    .selectAll()
    .where('reservationId', '=', reservationId)
    .execute();
  for (const checkout of checkouts) if (checkout.status !== 'paid') await askStripeAbout(app, checkout);
  for (const { paymentIntentId } of await storiesWhere(app.db, 'reservationId', reservationId))
    if (paymentIntentId) await followPayment(app, paymentIntentId);
}

async function repairDifferences(app: App, operator: Operator, all?: boolean): Promise<void> {
  const { differences } = await reconcile(app, { all });
  for (const id of new Set(differences.flatMap(({ reservationId }) => reservationId ?? []))) {
    await audit(app.db, operator, 'reconcile', { id });
    await askStripeAgain(app, id);
  }
  // A share is compared only once its refunds agree.
  const left = differences.length > 0 ? (await reconcile(app, { all })).differences : [];
  for (const { kind, paymentIntentId } of left)
    if (kind === 'transferred') await enterUnknownTransfer(app, paymentIntentId);
}

async function acceptDifferences(app: App, operator: Operator, id: string, all?: boolean): Promise<void> {
  const accepted = (await reconcile(app, { all })).differences
    .filter(({ paymentIntentId }) => paymentIntentId === id)
    .map(({ paymentIntentId, kind, ours, stripe }) => ({ paymentIntentId, kind, ours, stripe }));
  existing(accepted[0], `difference for the payment ${id}`);
  await audited(app, operator, 'reconcile', async ({ db }) => {
    await db
      .insertInto('acceptedDifferences')
      .values(accepted)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { id, accepted };
  });
}

/** Compares our books with Stripe's, after asking Stripe again about what differs, or accepting one payment's differences. */
export async function settleDifferences(
  app: App,
  operator: Operator,
  { all, repair, accept }: { all?: boolean; repair?: boolean; accept?: string },
): Promise<Reconciliation> {
  if (repair) await repairDifferences(app, operator, all);
  if (accept !== undefined) await acceptDifferences(app, operator, accept, all);
  return reconcile(app, { all });
}
