import { balanceOf } from '#domain/ledger.ts';
import { stepsToSettle } from '#domain/transfers.ts';
import type { App } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { nextMove, refusedTransfer, transferUnderWay } from '#server/features/billing/books/held-shares.ts';
import { entriesOfPayment, type PaymentStory, storyOf } from '#server/features/billing/books/payment-story.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { followPayment } from '#server/features/billing/follow-payment.ts';
import { transferRefusedMail } from '#server/features/messaging/operator-mails.ts';
import { queueMail } from '#server/features/messaging/outbox.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { ShareOrder } from '#server/gateways/payments/payment-gateway.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { debtOf } from './balance.ts';
import { addTransfer, announceDebt, transfersChanged } from './rows.ts';

type Transfer = Row<'transfers'>;

/** A transfer or reversal that is on record, and so may be sent any number of times. */
interface Ordered {
  payment: PaymentStory;
  transfer: Transfer;
  order: ShareOrder;
}

async function sumsFor(db: Db, payment: PaymentStory): Promise<{ held: number; sent: number }> {
  const entries = await entriesOfPayment(db, payment);
  return { held: balanceOf('professionalHeld', entries), sent: balanceOf('professionalPaid', entries) };
}

async function takeSteps(tx: Tx, payment: PaymentStory): Promise<void> {
  const { held, sent } = await sumsFor(tx.db, payment);
  if (held === 0 || nextMove(payment, held, tx.now).at > tx.now) return updateBooks(tx, payment.reservationId);
  // The new attempt takes the refused one's place, and remembers that the operator was told.
  const refused = refusedTransfer(payment);
  if (refused) await tx.db.deleteFrom('transfers').where('id', '=', refused.id).execute();
  const carried = refused && { createdAt: refused.createdAt, failure: refused.failure };
  for (const step of stepsToSettle({ held, sent, owed: await debtOf(tx.db, payment.professionalId) })) {
    await addTransfer(tx, payment, { ...step, ...(step.kind === 'transfer' && carried) });
    if (step.kind === 'debt') await announceDebt(tx, payment.reservationId, step.amount);
  }
  await transfersChanged(tx, payment);
}

/** Puts on record what is due, unless something already is. */
async function orderNext(tx: Tx, { id, professionalId }: PaymentStory): Promise<Ordered | undefined> {
  const { stripeAccountId } = await lockProfessional(tx, professionalId);
  const before = await storyOf(tx.db, id);
  if (!transferUnderWay(before)) await takeSteps(tx, before);
  const payment = await storyOf(tx.db, id);
  const transfer = transferUnderWay(payment);
  if (!transfer) return undefined;
  const total = (await sumsFor(tx.db, payment)).sent + (transfer.kind === 'transfer' ? 1 : -1) * transfer.amount;
  const place = { paymentIntentId: payment.paymentIntentId ?? '', accountId: stripeAccountId ?? '' };
  return { payment, transfer, order: { ...place, transferId: transfer.id, total } };
}

type Answer = Pick<Transfer, 'status'> & Partial<Transfer>;

/** Two workers can hold one job. If one was refused and the other was not, the money has moved. */
function record(
  app: App,
  { payment, transfer }: Ordered,
  answer: Answer,
  then?: (tx: Tx) => Promise<void>,
): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, payment.professionalId);
    const isNews = await tx.db
      .updateTable('transfers')
      .set({ failure: null, failureCause: null, ...answer, settledAt: new Date(tx.now) })
      .where('id', '=', transfer.id)
      .where('status', 'not in', ['Succeeded', answer.status])
      .returning('id')
      .executeTakeFirst();
    if (!isNews) return;
    await then?.(tx);
    await transfersChanged(tx, payment);
  });
}

async function send(app: App, ordered: Ordered): Promise<void> {
  const { payment, transfer, order } = ordered;
  const answer = await app.payments.sendShare(order);
  if (answer.status === 'sent')
    return record(app, ordered, { status: 'Succeeded', stripeTransferId: answer.stripeTransferId });
  await record(app, ordered, { status: 'Failed', failure: answer.reason, failureCause: answer.cause }, async (tx) => {
    if (transfer.failure !== null) return;
    const mail = transferRefusedMail(tx.settings, { ...transfer, reservationId: payment.reservationId }, answer.reason);
    await queueMail(tx, 'transferRefused', mail);
  });
}

async function takeBack(app: App, ordered: Ordered): Promise<void> {
  const { payment, transfer, order } = ordered;
  const { stillHad, refusal } = await app.payments.takeBackShare(order);
  const debt = refusal === null ? 0 : Math.min(stillHad - order.total, transfer.amount);
  if (debt <= 0) return record(app, ordered, { status: 'Succeeded' });
  const reversed = transfer.amount - debt;
  const answer: Answer =
    reversed > 0 ? { status: 'Succeeded', amount: reversed } : { status: 'Failed', failure: refusal };
  await record(app, ordered, answer, async (tx) => {
    await addTransfer(tx, payment, { kind: 'debt', amount: debt, failure: refusal });
    await announceDebt(tx, payment.reservationId, debt);
  });
}

async function moveShare(app: App, paymentId: string): Promise<void> {
  const payment = await storyOf(app.db, paymentId);
  const isAboutToPay = !transferUnderWay(payment) && (await sumsFor(app.db, payment)).held > 0;
  // A dispute or a refund whose webhook was lost must not be paid out.
  if (isAboutToPay && payment.paymentIntentId) await followPayment(app, payment.paymentIntentId);
  const ordered = await transact(app, (tx) => orderNext(tx, payment));
  if (ordered) await (ordered.transfer.kind === 'transfer' ? send : takeBack)(app, ordered);
}

/** The transfer job: sends a payment's share, or takes back too much of it. It never gives up, as Stripe may have acted. */
export async function settleShare(app: App, paymentId: string, isLastAttempt: boolean): Promise<void> {
  await moveShare(app, paymentId).catch((error: unknown) => {
    if (!isLastAttempt) throw error;
    return transact(app, (tx) => tx.enqueue('transfer', paymentId));
  });
}
