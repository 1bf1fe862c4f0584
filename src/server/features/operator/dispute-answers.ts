import type { DisputeEvidence } from '#contract/models/case.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readText } from '#domain/readers.ts';
import { type App, scopeOf } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { awaitsOurAnswer, markAnswered } from '#server/features/cases/disputes.ts';
import { evidenceOf } from '#server/features/cases/evidence.ts';
import { lockCase } from '#server/features/cases/rows.ts';
import { addStatement } from '#server/features/cases/steps.ts';
import { PaymentsRefused } from '#server/gateways/payments/payment-gateway.ts';
import { transact } from '#server/transaction.ts';
import { audit, type Operator } from './audit.ts';
import { caseNamed } from './cases.ts';
import { checked, refusal } from './refusal.ts';

interface BankAnswer {
  /** The operator's own words to the bank. */
  statement?: string | null;
}

const statementIn = ({ statement }: BankAnswer): string | null =>
  checked('statement', readText(statement ?? '', TEXT_LIMIT.description)) || null;

/** Exactly what `answerDispute` would send. */
export async function previewDisputeAnswer(app: App, id: string, form: BankAnswer): Promise<DisputeEvidence> {
  const row = await caseNamed(app.db, id);
  if (!awaitsOurAnswer(row)) throw refusal('disputeNotAnswerable');
  return evidenceOf(scopeOf(app), row, statementIn(form));
}

/** A bank takes one answer, so a repeat sends nothing. */
export async function answerDispute(
  app: App,
  operator: Operator,
  id: string,
  form: BankAnswer,
): Promise<{ id: string }> {
  const { db } = app;
  const { disputeId, bankAnsweredAt } = await caseNamed(db, id);
  if (bankAnsweredAt) return { id };
  const evidence = await previewDisputeAnswer(app, id, form);
  const dispute = db.selectFrom('disputes').select('stripeDisputeId').where('id', '=', disputeId);
  // First: Stripe may take the answer and its reply be lost.
  await audit(db, operator, 'cases answer', { id });
  await app.payments
    .answerDispute({ ...(await dispute.executeTakeFirstOrThrow()), ...evidence })
    .catch((err: unknown) => {
      app.log.warn({ err }, 'a dispute was not answered');
      throw err instanceof PaymentsRefused ? refusal('answerRefused', err.message) : new Failure('stripeUnavailable');
    });

  const statement = statementIn(form);
  await transact(app, async (tx) => {
    const row = await lockCase(tx, 'server', id);
    if (statement) await addStatement(tx, id, 'operator', statement);
    if (awaitsOurAnswer(row)) await markAnswered(tx, row);
  });
  return { id };
}
