import type { Page } from '#contract/client.ts';
import type { Case, CaseStory, ListedCase } from '#contract/models/case.ts';
import { isDisturbed } from '#domain/cancellation.ts';
import { CASE_RULES, isClaim, isOpen } from '#domain/cases.ts';
import { MAX_STATEMENTS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { totalOf } from '#domain/money.ts';
import type { Paging } from '#domain/paging.ts';
import { feeShareOf, leftToRefund } from '#domain/postings.ts';
import type { AccountActor, Scope } from '#server/app.ts';
import { paged } from '#server/db/paged.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { cardPaymentOf } from '#server/features/billing/books/payment-story.ts';
import { verdictWords } from '#server/features/messaging/case-messages.ts';
import { disturbancesOf } from '#server/features/reservations/disturbances.ts';
import { readRow } from '#server/features/reservations/present.ts';
import type { ReservationRow, Viewer } from '#server/features/reservations/rows.ts';
import { translate } from '#server/i18n.ts';
import { briefOf, type CaseRow, caseRows, readCaseRow, statementsOf } from './rows.ts';
import { timelineOfCase } from './timeline.ts';

const BANK_REASONS: Record<string, Message> = {
  fraudulent: msg('Il titolare della carta dice di non aver autorizzato il pagamento'),
  unrecognized: msg("Il titolare della carta non riconosce l'addebito"),
  duplicate: msg('Il titolare della carta dice di aver pagato due volte'),
  product_not_received: msg('Il titolare della carta dice di non aver ricevuto il servizio'),
  product_unacceptable: msg('Il titolare della carta dice che il servizio non era come descritto'),
  credit_not_processed: msg('Il titolare della carta dice di non aver ricevuto un rimborso dovuto'),
};
const NO_REASON = msg('La banca non indica un motivo preciso');

export const visitOf = async (scope: Scope, { visitId }: CaseRow): Promise<ReservationRow | undefined> =>
  visitId ? readRow(scope, 'server', visitId) : undefined;

const isProfessional = (viewer: Viewer): boolean => viewer !== 'server' && viewer.role === 'professional';

export function listedCase(row: CaseRow, visit: ReservationRow | undefined, viewer: Viewer): ListedCase {
  return {
    ...briefOf(row),
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
    customerName: row.kind === 'profile' && isProfessional(viewer) ? null : row.customerName,
    professionalId: row.professionalId,
    professionalName: row.professionalName,
    visit: visit
      ? {
          _id: visit.id,
          from: visit.startsAt.toISOString(),
          to: visit.endsAt.toISOString(),
          state: visit.state,
          total: totalOf(visit.terms),
          refunded: visit.refund?.amount ?? 0,
          wasDisturbed: isDisturbed({ disturbances: disturbancesOf(visit, visit.startsAt.getTime()) }),
        }
      : null,
  };
}

async function reviewOf(db: Db, { reviewId }: CaseRow): Promise<CaseStory['review']> {
  if (!reviewId) return null;
  const review = db.selectFrom('reviews').select(['rating', 'review', 'reply', 'isHidden']).where('id', '=', reviewId);
  return { _id: reviewId, ...(await review.executeTakeFirstOrThrow()) };
}

async function disputeOf(db: Db, row: CaseRow, locale: Locale): Promise<CaseStory['dispute']> {
  if (!row.disputeId) return null;
  const dispute = db.selectFrom('disputes').select(['amount', 'reason']).where('id', '=', row.disputeId);
  const { amount, reason } = await dispute.executeTakeFirstOrThrow();
  const answeredAt = row.bankAnsweredAt?.toISOString() ?? null;
  return { amount, reason: translate(BANK_REASONS[reason] ?? NO_REASON, locale), answeredAt };
}

/** All that a case shows, to one of its sides or to the operator. */
export async function caseStoryOf(scope: Scope, row: CaseRow, viewer: Viewer, locale: Locale): Promise<CaseStory> {
  const { db } = scope;
  const { kind, outcome, reason, refunded } = row;
  const visit = await visitOf(scope, row);
  // A professional who has deleted the client keeps a money record, and the words only while they must answer them.
  const isErased = isProfessional(viewer) && visit?.clientErased === true && !isOpen(row);
  const mayRead = ({ side, isPrivate }: Row<'caseStatements'>): boolean =>
    viewer === 'server' || (!isErased && (!isPrivate || side === viewer.role));
  return {
    ...listedCase(row, visit, viewer),
    statements: (await statementsOf(db, row.id)).map((statement) => ({
      by: statement.side,
      at: statement.createdAt.toISOString(),
      text: mayRead(statement) ? statement.text : null,
    })),
    timeline: await timelineOfCase(db, row, visit, locale),
    verdict: outcome && { text: verdictWords({ kind, outcome, refunded }, locale), reason, refunded },
    review: await reviewOf(db, row),
    dispute: await disputeOf(db, row, locale),
  };
}

async function costOfAgreeing(db: Db, { reservationId }: CaseRow): Promise<number> {
  const payment = found(await cardPaymentOf(db, found(reservationId)));
  const left = leftToRefund(payment);
  return left === 0 ? 0 : left - feeShareOf(left, payment);
}

export async function presentCase(scope: Scope, row: CaseRow, actor: AccountActor, locale: Locale): Promise<Case> {
  const story = await caseStoryOf(scope, row, actor, locale);
  const canAgree = isOpen(row) && isClaim(row) && actor.role === 'professional';
  return {
    ...story,
    canWrite: isOpen(row) && story.statements.filter(({ by }) => by === actor.role).length < MAX_STATEMENTS,
    canAgree,
    canWithdraw: isOpen(row) && CASE_RULES[row.kind].opener === actor.role,
    costOfAgreeing: canAgree ? await costOfAgreeing(scope.db, row) : null,
  };
}

export const readCase = async (scope: Scope, actor: AccountActor, id: string, locale: Locale): Promise<Case> =>
  presentCase(scope, await readCaseRow(scope.db, actor, id), actor, locale);

export async function listOwnCases(
  scope: Scope,
  actor: AccountActor,
  { status, ...paging }: Paging & { status?: 'open' | 'closed' },
): Promise<Page<ListedCase>> {
  const all = caseRows(scope.db, actor).orderBy('c.createdAt', 'desc').orderBy('c.id', 'desc');
  const wanted = status ? all.where('c.closedAt', status === 'open' ? 'is' : 'is not', null) : all;
  const { items, total } = await paged(wanted, paging);
  return {
    total,
    items: await Promise.all(items.map(async (row) => listedCase(row, await visitOf(scope, row), actor))),
  };
}
