import type { Insertable } from 'kysely';
import type { Case } from '#contract/models/case.ts';
import { answerDeadline, AWAITING, CASE_RULES, isOpen } from '#domain/cases.ts';
import { REPORTS_A_DAY } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { DAY } from '#domain/time.ts';
import type { AccountActor, App, CustomerActor, ProfessionalActor } from '#server/app.ts';
import type { Tables } from '#server/db/tables.ts';
import { Failure, found, notFound } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { addWords } from './answers.ts';
import { readCase } from './present.ts';
import { type CaseRow, caseRows } from './rows.ts';
import { addStatement, openCase, turnOf } from './steps.ts';
import { announceCase, tellOperator } from './tell.ts';

/** For so long after it closed, reporting the same profile again is a repeat. */
const QUIET_DAYS = 30;

type Subject = Pick<Insertable<Tables['cases']>, 'professionalId' | 'customerId' | 'reviewId'> & {
  kind: 'review' | 'profile';
};

/** The operator hears at once, and need not wait for the other side: an impostor cannot be left three more days. */
async function openReport(tx: Tx, actor: AccountActor, subject: Subject, text: string): Promise<string> {
  const { kind } = subject;
  const today = await caseRows(tx.db, actor)
    .where('c.kind', '=', kind)
    .where('c.createdAt', '>', new Date(tx.now - DAY))
    .execute();
  if (today.length >= REPORTS_A_DAY) throw new Failure('tooManyReports');

  const turn = turnOf(AWAITING[CASE_RULES[kind].respondent], answerDeadline(tx.now), tx.now);
  const row = await openCase(tx, { ...subject, ...turn });
  await addStatement(tx, row.id, actor.role, text);
  await announceCase(tx, row, `${kind}Reported`);
  await tellOperator(tx, row, 'toDecide');
  return row.id;
}

/** New words in a repeat are kept, while the case is open. */
async function repeat(tx: Tx, actor: AccountActor, row: CaseRow, text: string): Promise<string> {
  if (isOpen(row)) await addWords(tx, row, actor, text);
  return row.id;
}

export function reportReview(
  app: App,
  actor: ProfessionalActor,
  reviewId: string,
  text: string,
  locale: Locale,
): Promise<Case> {
  const { professionalId } = actor;
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    const earlier = await caseRows(tx.db, actor).where('c.reviewId', '=', reviewId).executeTakeFirst();
    if (earlier) return readCase(tx, actor, await repeat(tx, actor, earlier, text), locale);

    const shown = tx.db
      .selectFrom('reviews')
      .where('professionalId', '=', professionalId)
      .where('isHidden', '=', false);
    const { authorId } = found(await shown.select('authorId').where('id', '=', reviewId).executeTakeFirst());
    const id = await openReport(tx, actor, { kind: 'review', professionalId, customerId: authorId, reviewId }, text);
    return readCase(tx, actor, id, locale);
  });
}

export function reportProfile(
  app: App,
  actor: CustomerActor,
  { professionalId, text }: { professionalId: string; text: string },
  locale: Locale,
): Promise<Case> {
  return transact(app, async (tx) => {
    const { isActive } = await lockProfessional(tx, professionalId);
    // Reports of several profiles at once take turns, or each would count none of the others.
    await tx.db.selectFrom('users').select('id').where('id', '=', actor.userId).forNoKeyUpdate().execute();
    const earlier = await caseRows(tx.db, actor)
      .where('c.kind', '=', 'profile')
      .where('c.professionalId', '=', professionalId)
      .where((eb) => eb('c.closedAt', 'is', null).or('c.closedAt', '>', new Date(tx.now - QUIET_DAYS * DAY)))
      .executeTakeFirst();
    if (earlier) return readCase(tx, actor, await repeat(tx, actor, earlier, text), locale);

    if (!isActive) throw notFound();
    const id = await openReport(tx, actor, { kind: 'profile', professionalId, customerId: actor.userId }, text);
    return readCase(tx, actor, id, locale);
  });
}
