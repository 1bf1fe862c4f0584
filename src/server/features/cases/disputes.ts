import { answerDeadline, claimOf, isOpen } from '#domain/cases.ts';
import { can } from '#domain/life-cycle.ts';
import { isUndecided } from '#domain/release.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { cancelAndRefund, followClaim, lockVisitOf } from './claims.ts';
import { type CaseRow, caseRows, readCaseRow } from './rows.ts';
import { closeCase, openCase, operatorsTurn, type Turn, turnOf, updateCase } from './steps.ts';
import { announceCase, tellOperator } from './tell.ts';

type Dispute = Row<'disputes'>;

/** The longest that Stripe says a bank takes. */
const BANK_DAYS = 75;

export const banksTurn = (now: number): Turn => turnOf('awaitingBank', now + BANK_DAYS * DAY, now);

export const awaitsOurAnswer = ({ kind, status }: CaseRow): boolean =>
  kind === 'dispute' && status !== 'closed' && status !== 'awaitingBank';

export const markAnswered = (tx: Tx, row: CaseRow): Promise<CaseRow> =>
  updateCase(tx, row, { ...banksTurn(tx.now), bankAnsweredAt: new Date(tx.now) });

function firstTurn({ status, dueBy }: Dispute, asksProfessional: boolean, now: number): Turn {
  if (status !== 'needsResponse') return banksTurn(now);
  const deadline = answerDeadline(now, dueBy?.getTime());
  return asksProfessional && deadline > now ? turnOf('awaitingProfessional', deadline, now) : operatorsTurn(now, dueBy);
}

async function announceDispute(tx: Tx, row: CaseRow): Promise<void> {
  await announceCase(tx, row, 'disputeOpened');
  if (awaitsOurAnswer(row)) await tellOperator(tx, row, 'toAnswer');
}

async function openDisputeCase(tx: Tx, dispute: Dispute): Promise<CaseRow> {
  const visit = await readRow(tx, 'server', dispute.reservationId);
  const payment = tx.db.selectFrom('payments').select('orderId').where('id', '=', dispute.paymentId);
  const isSale = (await payment.executeTakeFirstOrThrow()).orderId !== null;
  const row = await openCase(tx, {
    kind: 'dispute',
    professionalId: visit.professionalId,
    customerId: found(visit.buyerId),
    reservationId: isSale ? visit.id : null,
    disputeId: dispute.id,
    bankDueAt: dispute.dueBy,
    ...firstTurn(dispute, isSale && visit.professionalIsActive, tx.now),
  });
  if (isUndecided(dispute.status)) await announceDispute(tx, row);
  return row;
}

/** An inquiry that was answered or closed can come back as a dispute proper, with a new deadline. */
async function followUndecided(tx: Tx, row: CaseRow, dispute: Dispute): Promise<void> {
  const { status, dueBy } = dispute;
  const afresh = { ...firstTurn(dispute, false, tx.now), bankDueAt: dueBy, bankAnsweredAt: null };
  if (!isOpen(row)) return announceDispute(tx, await updateCase(tx, row, { ...afresh, outcome: null, closedAt: null }));
  if (status === 'underReview' && awaitsOurAnswer(row)) await markAnswered(tx, row);
  if (status === 'needsResponse' && dueBy && dueBy.getTime() !== row.bankDueAt?.getTime())
    await tellOperator(tx, await updateCase(tx, row, afresh), 'toAnswer');
}

/** The bank has given the money back, so only what it left, if anything, is refunded. */
async function followLoss(tx: Tx, row: CaseRow): Promise<void> {
  const locked = await lockVisitOf(tx, row);
  if (can('loseDispute', locked.facts, tx.now)) await cancelAndRefund(locked, 'loseDispute', 'operator');
  const claim = claimOf(locked.facts);
  if (claim) await followClaim(tx, await readCaseRow(tx.db, 'server', claim._id));
}

/** The job that follows each change to a dispute. It reads how things stand, so order and repeats do not matter. */
export function followDisputeCase(app: App, disputeId: string): Promise<void> {
  return transact(app, async (tx) => {
    const query = tx.db.selectFrom('disputes').selectAll().where('id', '=', disputeId);
    await lockProfessionalOf(tx, 'reservations', (await query.executeTakeFirstOrThrow()).reservationId);
    const dispute = await query.executeTakeFirstOrThrow();
    const known = await caseRows(tx.db, 'server').where('c.disputeId', '=', disputeId).executeTakeFirst();
    const row = known ?? (await openDisputeCase(tx, dispute));
    if (isUndecided(dispute.status)) return followUndecided(tx, row, dispute);

    const outcome = dispute.status === 'won' ? 'disputeWon' : 'disputeLost';
    if (row.outcome === outcome) return;
    if (outcome === 'disputeLost' && row.reservationId) await followLoss(tx, row);
    await closeCase(tx, row, { outcome });
  });
}
