import type { App } from '#server/app.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { transact, type Tx } from '#server/transaction.ts';

const BATCH = 200;

async function queueBatch(tx: Tx): Promise<number> {
  const due = tx.db.selectFrom('heldShares').select('paymentId').where('dueAt', '<=', new Date(tx.now));
  const shares = await due.limit(BATCH).forUpdate().skipLocked().execute();
  for (const { paymentId } of shares) {
    await tx.db.updateTable('heldShares').set({ dueAt: null }).where('paymentId', '=', paymentId).execute();
    await tx.enqueue('transfer', paymentId);
  }
  return shares.length;
}

/** The sweep only queues, so that it never waits for Stripe. */
export async function queueDueShares(app: App): Promise<void> {
  while ((await transact(app, queueBatch)) === BATCH);
}

/** Tries the professional's refused transfers again now, or only the one named. Answers what they add up to. */
export async function retryTransfersOf(tx: Tx, professionalId: string, id?: string): Promise<number> {
  await lockProfessional(tx, professionalId);
  const refused = await tx.db
    .deleteFrom('transfers')
    .where('professionalId', '=', professionalId)
    .where('kind', '=', 'transfer')
    .where('status', '=', 'Failed')
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
    .returning(['paymentId', 'amount'])
    .execute();
  for (const { paymentId } of refused) await tx.enqueue('transfer', paymentId);
  return refused.reduce((sum, { amount }) => sum + amount, 0);
}
