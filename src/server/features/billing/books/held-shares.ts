import { type Release, releaseDate } from '#domain/release.ts';
import { DAY } from '#domain/time.ts';
import type { Row } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';
import type { PaymentStory } from './payment-story.ts';

/** Stripe never tries a refused transfer again. */
const RETRY_AFTER = DAY;

export const transferUnderWay = ({ transfers }: PaymentStory): Row<'transfers'> | undefined =>
  transfers.find(({ status }) => status === 'Pending');

export const refusedTransfer = ({ transfers }: PaymentStory): Row<'transfers'> | undefined =>
  transfers.find(({ kind, status }) => kind === 'transfer' && status === 'Failed');

/** When a share of `held` cents next moves. What the professional has had too much of is taken back at once. */
export function nextMove(payment: PaymentStory, held: number, now: number): Release {
  if (held < 0 || transferUnderWay(payment)) return { at: now, waitsFor: 'transfer' };
  const release = releaseDate(payment, now);
  const refused = refusedTransfer(payment);
  if (!refused?.settledAt || release.at > now) return release;
  const waitsFor = refused.failureCause === 'account' ? 'account' : 'platform';
  return { at: refused.settledAt.getTime() + RETRY_AFTER, waitsFor };
}

/** Keeps the list of held shares in step with the ledger, and queues the job of one that is due. */
export async function holdShare(tx: Tx, payment: PaymentStory, amount: number): Promise<void> {
  const { id: paymentId, professionalId } = payment;
  const isUnderWay = transferUnderWay(payment) !== undefined;
  const { at, waitsFor } = nextMove(payment, amount, tx.now);
  const refused = refusedTransfer(payment);
  // A refund or a case has overtaken it.
  if (refused && (amount <= 0 || releaseDate(payment, tx.now).at > tx.now))
    await tx.db.deleteFrom('transfers').where('id', '=', refused.id).execute();
  if (amount === 0 && !isUnderWay) {
    await tx.db.deleteFrom('heldShares').where('paymentId', '=', paymentId).execute();
    return;
  }
  const share = { amount, waitsFor, releaseAt: new Date(at), dueAt: at > tx.now ? new Date(at) : null };
  await tx.db
    .insertInto('heldShares')
    .values({ ...share, paymentId, professionalId })
    .onConflict((conflict) => conflict.column('paymentId').doUpdateSet(share))
    .execute();
  // The job that ordered a transfer sees it through.
  if (!share.dueAt && !isUnderWay) await tx.enqueue('transfer', paymentId);
}
