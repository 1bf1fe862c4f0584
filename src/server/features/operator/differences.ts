import type { App } from '#server/app.ts';
import { audit, audited, type Operator } from './audit.ts';
import { askStripeAgain, reconcile, type Reconciliation } from './reconcile.ts';
import { existing } from './refusal.ts';

async function repairDifferences(app: App, operator: Operator): Promise<void> {
  const { differences } = await reconcile(app);
  for (const id of new Set(differences.flatMap(({ reservationId }) => reservationId ?? []))) {
    await audit(app.db, operator, 'reconcile', { id });
    await askStripeAgain(app, id);
  }
}

async function acceptDifferences(app: App, operator: Operator, id: string): Promise<void> {
  const accepted = (await reconcile(app)).differences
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
  { repair, accept }: { repair?: boolean; accept?: string },
): Promise<Reconciliation> {
  if (repair) await repairDifferences(app, operator);
  if (accept !== undefined) await acceptDifferences(app, operator, accept);
  return reconcile(app);
}
