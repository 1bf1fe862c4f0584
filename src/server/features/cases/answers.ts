import type { Case } from '#contract/models/case.ts';
import { AWAITING, CASE_RULES, type CaseOutcome, isClaim, isOpen } from '#domain/cases.ts';
import type { Locale } from '#domain/locale.ts';
import type { AccountActor, App, ProfessionalActor } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import type { Viewer } from '#server/features/reservations/rows.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { followClaim, upholdClaim } from './claims.ts';
import { readCase } from './present.ts';
import { type CaseRow, lockCase, readCaseRow } from './rows.ts';
import { addStatement, closeCase, handToOperator } from './steps.ts';
import { announceCase } from './tell.ts';

/** Locks a case and brings it up to date, so that nobody gains by acting between a deadline and the next sweep. */
export async function lockPresentCase(tx: Tx, viewer: Viewer, id: string): Promise<CaseRow> {
  await followClaim(tx, await lockCase(tx, viewer, id));
  return readCaseRow(tx.db, viewer, id);
}

interface Step {
  actor: AccountActor;
  id: string;
  locale: Locale;
}

/** One side's step in an open case. One that has closed it as `leadsTo` can be repeated. */
function takeStep(
  app: App,
  { actor, id, locale }: Step,
  leadsTo: CaseOutcome | undefined,
  work: (tx: Tx, row: CaseRow) => Promise<void>,
): Promise<Case> {
  return transact(app, async (tx) => {
    const row = await lockPresentCase(tx, actor, id);
    if (isOpen(row)) await work(tx, row);
    else if (row.outcome !== leadsTo) throw new Failure('caseClosed');
    return readCase(tx, actor, id, locale);
  });
}

export async function addWords(tx: Tx, row: CaseRow, { role }: AccountActor, text: string): Promise<void> {
  const isNew = await addStatement(tx, row.id, role, text);
  const isAnswer = row.status === AWAITING[role];
  if (isAnswer) await handToOperator(tx, row);
  // A denial has its own news.
  if (isNew && !(isAnswer && isClaim(row)))
    await announceCase(tx, row, role === 'user' ? 'customerWrote' : 'professionalWrote');
}

export const writeInCase = (app: App, step: Step, text: string): Promise<Case> =>
  takeStep(app, step, undefined, (tx, row) => addWords(tx, row, step.actor, text));

export const agreeWithClaim = (app: App, step: Step & { actor: ProfessionalActor }): Promise<Case> =>
  takeStep(app, step, 'agreed', (tx, row) => {
    if (!isClaim(row)) throw new Failure('notInThisCase');
    return upholdClaim(tx, row, { outcome: 'agreed' });
  });

export const withdrawCase = (app: App, step: Step): Promise<Case> =>
  takeStep(app, step, 'withdrawn', (tx, row) => {
    if (CASE_RULES[row.kind].opener !== step.actor.role) throw new Failure('notInThisCase');
    return closeCase(tx, row, { outcome: 'withdrawn' });
  });
