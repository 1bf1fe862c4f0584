import { CASE_RULES, type CaseOutcome, type Decision, isOpen } from '#domain/cases.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readText, required } from '#domain/readers.ts';
import { formatEuros } from '#domain/wording.ts';
import type { App } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { refundPayment } from '#server/features/billing/refunds/order.ts';
import { lockPresentCase } from '#server/features/cases/answers.ts';
import { leftOf, lockVisitOf, upholdClaim } from '#server/features/cases/claims.ts';
import type { CaseRow } from '#server/features/cases/rows.ts';
import { closeCase } from '#server/features/cases/steps.ts';
import { cancelSuspendedVisits } from '#server/features/marketplace/changes/suspended-visits.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import type { Tx } from '#server/transaction.ts';
import { audit, audited, type Operator } from './audit.ts';
import { caseNamed } from './cases.ts';
import { checked, refusal } from './refusal.ts';
import { hideReview } from './reviews.ts';
import { setSuspended } from './suspension.ts';

interface Ruling {
  decision: Decision;
  /** In cents. Without it, a refund is of all that is left. */
  amount?: number;
  /** What the operator saw was left to refund. */
  expectedRefundable?: number;
}

type CarryOut = (
  tx: Tx,
  row: CaseRow,
  ruling: Omit<Ruling, 'decision'> & { reason: string; operator: Operator },
) => Promise<void>;

const refund: CarryOut = async (tx, claim, { reason, amount, expectedRefundable }) => {
  const visit = await lockVisitOf(tx, claim);
  const left = leftOf(visit);
  if ((expectedRefundable ?? left) !== left) throw refusal('changedMeanwhile');
  if (amount === undefined || amount === left) return upholdClaim(tx, claim, { outcome: 'refunded', reason });
  if (!Number.isInteger(amount) || amount < 1 || amount > left)
    throw refusal('amountNotRefundable', formatEuros(left, 'en-US'));
  await refundPayment(tx, { reservationId: visit.row.id, amount, reason: 'case' });
  await closeCase(tx, claim, { outcome: 'partlyRefunded', reason, refunded: amount });
};

const CARRY_OUT: Record<Decision, CarryOut> = {
  refund,
  reject: (tx, row, { reason }) => closeCase(tx, row, { outcome: 'rejected', reason }),
  async hideReview(tx, row, { reason, operator }) {
    const id = found(row.reviewId);
    await hideReview(tx.db, { id, professionalId: row.professionalId }, true);
    await audit(tx.db, operator, 'reviews hide', { id });
    await closeCase(tx, row, { outcome: 'reviewHidden', reason });
  },
  async suspend(tx, row, { reason, operator }) {
    // Another report of the same profile may have come first.
    if (row.professionalIsActive) {
      await setSuspended(tx, row.professionalUserId, true);
      await audit(tx.db, operator, 'accounts suspend', { id: row.professionalUserId });
    }
    await closeCase(tx, row, { outcome: 'suspended', reason });
  },
};

/** The reason is required, and both sides read it. */
export async function decideCase(
  app: App,
  operator: Operator,
  id: string,
  { decision, amount, expectedRefundable }: Ruling,
): Promise<{ id: string; outcome: CaseOutcome; refunded: number }> {
  const reason = checked('reason', required(readText(operator.reason ?? '', TEXT_LIMIT.notes)));
  if (amount !== undefined && decision !== 'refund')
    throw refusal('decisionNotPossible', 'Only a refund has an amount.');
  const { professionalId } = await caseNamed(app.db, id);

  const decided = await audited(app, operator, 'cases decide', async (tx) => {
    const row = await lockPresentCase(tx, 'server', id);
    if (!isOpen(row)) throw refusal('caseClosed');
    const { decisions } = CASE_RULES[row.kind];
    if (!decisions.includes(decision))
      throw refusal(
        'decisionNotPossible',
        decisions.length > 0 ? `Choose ${decisions.join(' or ')}.` : 'The bank decides it.',
      );
    await CARRY_OUT[decision](tx, row, { reason, amount, expectedRefundable, operator });
    const { outcome, refunded } = await caseNamed(tx.db, id);
    return { id, outcome: found(outcome), refunded };
  });
  if (decision === 'suspend') {
    await cancelSuspendedVisits(app, professionalId);
    await withdrawUnkeepableHolds(app, professionalId);
  }
  return decided;
}
