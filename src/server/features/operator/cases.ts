import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { CaseFile, QueuedCase } from '#contract/models/case.ts';
import { CASE_RULES, type CaseOutcome, isClaim, isOpen } from '#domain/cases.ts';
import type { Locale } from '#domain/locale.ts';
import { type App, scopeOf } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { awaitsOurAnswer } from '#server/features/cases/disputes.ts';
import { listedCase, caseStoryOf, visitOf } from '#server/features/cases/present.ts';
import { briefOf, type CaseRow, caseRows, VISIT_ID } from '#server/features/cases/rows.ts';
import { listed, type Listing } from './input.ts';
import { accountNamed } from './look-up.ts';
import { existing, refusal } from './refusal.ts';

export const CASE_FILTERS = ['waiting', 'open', 'closed', 'all'];

/** Of `cases as c`: open, and with neither the bank nor a professional who can still settle a claim by themselves. */
export const NEEDS_OPERATOR = sql<boolean>`(c.closed_at is null and c.status <> 'awaitingBank'
  and not (c.kind in ('absence', 'noShow') and c.status = 'awaitingProfessional'
    and (select is_active from professionals where id = c.professional_id)))`;

const queuedRows = (db: Db) => caseRows(db, 'server').select(NEEDS_OPERATOR.as('needsOperator'));

type QueuedRow = CaseRow & { needsOperator: boolean };

const placeInQueue = (
  { needsOperator, dueAt }: QueuedRow,
  now: number,
): Pick<QueuedCase, 'needsOperator' | 'isOverdue'> => ({
  needsOperator,
  isOverdue: dueAt !== null && dueAt.getTime() <= now,
});

export const caseNamed = async (db: Db, id: string): Promise<QueuedRow> =>
  existing(await queuedRows(db).where('c.id', '=', id).executeTakeFirst(), `case ${id}`);

/** Open ones come first, the most urgent on top. `of` names a reservation or an account. */
export async function listCases(
  app: App,
  { status = 'waiting', of, ...listing }: Listing & { status?: string; of?: string },
): Promise<Page<QueuedCase>> {
  if (!CASE_FILTERS.includes(status)) throw refusal('invalid', `status: choose one of ${CASE_FILTERS.join(', ')}.`);
  const scope = scopeOf(app);
  const { db } = scope;
  let query = queuedRows(db).orderBy('c.dueAt').orderBy('c.closedAt', 'desc').orderBy('c.id');
  if (status === 'waiting') query = query.where(NEEDS_OPERATOR);
  else if (status !== 'all') query = query.where('c.closedAt', status === 'open' ? 'is' : 'is not', null);
  if (of !== undefined) {
    const visit = await db.selectFrom('reservations').selectAll().where('id', '=', of.toLowerCase()).executeTakeFirst();
    const { id, professionalId } = visit ?? (await accountNamed(db, of, 'reservation or account'));
    query = query.where(professionalId ? 'c.professionalId' : 'c.customerId', '=', professionalId ?? id);
    if (visit) query = query.where(VISIT_ID, '=', visit.id);
  }
  const { items, total } = await listed(query, listing);
  const cases = await Promise.all(
    items.map(async (row) => ({
      ...listedCase(row, await visitOf(scope, row), 'server'),
      ...placeInQueue(row, scope.now),
    })),
  );
  return { items: cases, total };
}

const AGAINST_PROFESSIONAL = new Set<CaseOutcome | null>([
  'agreed',
  'unanswered',
  'refunded',
  'partlyRefunded',
  'disputeLost',
  'suspended',
]);

function wentAgainst(side: 'user' | 'professional', { kind, outcome }: Pick<CaseRow, 'kind' | 'outcome'>): boolean {
  if (outcome === 'rejected') return CASE_RULES[kind].opener === side;
  return side === 'user' ? outcome === 'disputeWon' || outcome === 'reviewHidden' : AGAINST_PROFESSIONAL.has(outcome);
}

/** One word against another is easier to weigh beside each side's record. */
async function partyOf(db: Db, row: CaseRow, side: 'user' | 'professional'): Promise<CaseFile['customer']> {
  const [userId, column] =
    side === 'user' ? ([row.customerId, 'customerId'] as const) : ([row.professionalUserId, 'professionalId'] as const);
  const user = db.selectFrom('users').select(['email', 'suspendedAt']).where('id', '=', userId);
  const { email, suspendedAt } = await user.executeTakeFirstOrThrow();
  const others = await db
    .selectFrom('cases')
    .select(['kind', 'outcome'])
    .where(column, '=', row[column])
    .where('id', '<>', row.id)
    .execute();
  const lostCases = others.filter((other) => wentAgainst(side, other)).length;
  return { userId, email, isSuspended: suspendedAt !== null, otherCases: others.length, lostCases };
}

export async function readCase(app: App, id: string, locale: Locale): Promise<CaseFile> {
  const scope = scopeOf(app);
  const { db } = scope;
  const row = await caseNamed(db, id);
  const story = await caseStoryOf(scope, row, 'server', locale);
  const { visit } = story;
  const related = db.selectFrom('cases').selectAll().where('reservationId', '=', row.visitId).where('id', '<>', id);
  return {
    ...story,
    ...placeInQueue(row, scope.now),
    customer: await partyOf(db, row, 'user'),
    professional: await partyOf(db, row, 'professional'),
    decisions: isOpen(row) ? CASE_RULES[row.kind].decisions : [],
    refundable: visit && isOpen(row) && isClaim(row) ? visit.total - visit.refunded : 0,
    canAnswerDispute: awaitsOurAnswer(row),
    related: (await related.orderBy('createdAt').execute()).map(briefOf),
  };
}
