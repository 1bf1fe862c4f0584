import { enter } from './balances.ts';
import { lockMoney, missing, newId, Refusal, sum } from './books.ts';
import type { Books } from './books.ts';
import { emit } from './events.ts';
import { DISPUTE_FEE, movement, startOfDay } from './movements.ts';
import {
  amountRefunded,
  blocksRefunds,
  type DisputeBooks,
  findPayment,
  lockPayment,
  type Payment,
  withMovements,
} from './payments.ts';
import { settleRefund } from './refunds.ts';
import type { Dispute } from './tables.ts';
import { wireDispute } from './wire.ts';

const DAYS_TO_ANSWER = 14;

export interface Claim {
  paymentIntentId: string;
  /** All that has not been refunded, when absent. A bank can also claim money that has been. */
  amount?: number;
  reason?: string;
  isInquiry?: boolean;
}

export const isOpen = ({ status }: Dispute): boolean => /needs_response|under_review/.test(status);
const isInquiry = ({ status }: Dispute): boolean => status.startsWith('warning_');

export const canBeDisputed = ({ disputes }: Payment): boolean =>
  !disputes.some((it) => isOpen(it) || blocksRefunds(it));

/** The last second of a day, as Stripe's are. */
const deadlineFrom = (now: Date): Date => new Date(startOfDay(now, DAYS_TO_ANSWER + 1).getTime() - 1000);

export async function findDispute(books: Books, id: string): Promise<DisputeBooks> {
  const found = await books.store.selectFrom('disputes').selectAll().where('id', '=', id).execute();
  return (await withMovements(books, found))[0] ?? missing('dispute', id);
}

async function announce(
  books: Books,
  id: string,
  news: 'created' | 'updated' | 'closed' | 'funds_withdrawn' | 'funds_reinstated',
): Promise<DisputeBooks> {
  const dispute = await findDispute(books, id);
  await emit(books, `charge.dispute.${news}`, wireDispute(dispute));
  return dispute;
}

async function update(
  { store }: Books,
  id: string,
  change: Partial<Pick<Dispute, 'status' | 'dueBy' | 'submissions'>> & { evidence?: string },
): Promise<void> {
  await store.updateTable('disputes').set(change).where('id', '=', id).execute();
}

function move(books: Books, dispute: Dispute, amount: number, fee: number): Promise<void> {
  return enter(books, [movement({ ...dispute, created: books.now }, 'dispute', amount, fee)]);
}

/** So that the customer is not paid twice. */
async function failPendingRefunds(books: Books, { refunds }: Payment): Promise<void> {
  for (const { id, status } of refunds)
    if (status === 'pending') await settleRefund(books, id, 'failed', 'charge_for_pending_refund_disputed');
}

/** The platform pays, whatever its balance. No transfer is reversed. */
async function withdraw(books: Books, dispute: Dispute): Promise<void> {
  await move(books, dispute, -dispute.amount, DISPUTE_FEE);
  await announce(books, dispute.id, 'funds_withdrawn');
}

export async function openDispute(books: Books, claim: Claim): Promise<Dispute> {
  const { paymentIntentId, reason = 'product_not_received' } = claim;
  const before = await lockPayment(books, paymentIntentId);
  if (!canBeDisputed(before)) throw new Refusal(`Charge ${before.id} is already disputed.`);
  if (claim.amount && claim.amount > before.amount) throw new Refusal(`Charge ${before.id} is for less than that.`);
  if (!claim.isInquiry) await failPendingRefunds(books, before);

  const payment = await findPayment(books, 'id', before.id);
  const dispute = await books.store
    .insertInto('disputes')
    .values({
      id: newId('du'),
      chargeId: payment.id,
      paymentIntentId,
      status: claim.isInquiry ? 'warning_needs_response' : 'needs_response',
      amount: claim.amount ?? (payment.amount - amountRefunded(payment) || payment.amount),
      reason,
      dueBy: deadlineFrom(books.now),
      evidence: '{}',
      submissions: 0,
      created: books.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(books, dispute.id, 'created');
  if (!claim.isInquiry) await withdraw(books, dispute);
  return dispute;
}

export async function submitEvidence(
  books: Books,
  id: string,
  evidence: Record<string, string>,
): Promise<DisputeBooks> {
  await lockMoney(books);
  const dispute = await findDispute(books, id);
  if (!dispute.status.endsWith('needs_response'))
    throw new Refusal(`This dispute is ${dispute.status}, and takes no evidence.`);
  const status = isInquiry(dispute) ? 'warning_under_review' : 'under_review';
  await update(books, id, { status, evidence: JSON.stringify(evidence), submissions: dispute.submissions + 1 });
  if (!isInquiry(dispute)) await move(books, dispute, 0, DISPUTE_FEE);
  return announce(books, id, 'updated');
}

async function escalate(books: Books, inquiry: Dispute): Promise<void> {
  await failPendingRefunds(books, await findPayment(books, 'id', inquiry.chargeId));
  await update(books, inquiry.id, { status: 'needs_response', dueBy: deadlineFrom(books.now) });
  await announce(books, inquiry.id, 'updated');
  await withdraw(books, inquiry);
}

/** An inquiry that is lost becomes a dispute first. A bank can change its mind about a lost one, and never about one that is won. */
export async function decideDispute(books: Books, id: string, outcome: 'won' | 'lost' | 'escalated'): Promise<void> {
  await lockMoney(books);
  const dispute = await findDispute(books, id);
  const isLateWin = dispute.status === 'lost' && outcome === 'won';
  if (!(isOpen(dispute) || isLateWin) || (outcome === 'escalated' && !isInquiry(dispute)))
    throw new Refusal(`This dispute is ${dispute.status}, and cannot be ${outcome}.`);

  if (isInquiry(dispute) && outcome !== 'won') await escalate(books, dispute);
  if (outcome === 'escalated') return;
  await update(books, id, { status: isInquiry(dispute) && outcome === 'won' ? 'warning_closed' : outcome });
  await announce(books, id, 'closed');
  if (outcome === 'lost' || isInquiry(dispute)) return;
  await move(books, dispute, dispute.amount, DISPUTE_FEE - sum(dispute.movements, ({ fee }) => fee));
  await announce(books, id, 'funds_reinstated');
}

/** Unanswered, a dispute is lost. An inquiry becomes a dispute, unless the customer has had everything back. */
export async function endOverdueDisputes(books: Books): Promise<void> {
  await lockMoney(books);
  const overdue = await books.store
    .selectFrom('disputes')
    .selectAll()
    .where('status', 'in', ['needs_response', 'warning_needs_response'])
    .where('dueBy', '<', books.now)
    .execute();
  for (const dispute of overdue) {
    const payment = await findPayment(books, 'id', dispute.chargeId);
    const ofInquiry = amountRefunded(payment) === payment.amount ? 'won' : 'escalated';
    await decideDispute(books, dispute.id, isInquiry(dispute) ? ofInquiry : 'lost');
  }
}
