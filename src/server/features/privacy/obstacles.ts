import { sql } from 'kysely';
import type { Obstacle } from '#contract/models/case.ts';
import { NO_SHOW_REPORT_DAYS, REPORT_DAYS } from '#domain/limits.ts';
import { can } from '#domain/life-cycle.ts';
import { reportDeadline } from '#domain/release.ts';
import { DAY } from '#domain/time.ts';
import type { AccountActor, ProfessionalActor, Scope } from '#server/app.ts';
import { debtOf } from '#server/features/billing/transfers/balance.ts';
import { briefOf, caseRows } from '#server/features/cases/rows.ts';
import { factsOf } from '#server/features/reservations/present.ts';
import { reservationRows } from '#server/features/reservations/rows.ts';

const NOTHING = { case: null, amount: null, until: null };

/** One that was paid out early holds no money, and a professional who never came could be gone before it is reported. */
async function lastReportDay(scope: Scope, actor: ProfessionalActor): Promise<number> {
  const { db, now } = scope;
  const recent = await reservationRows(db, actor)
    .where('r.origin', '=', 'marketplace')
    .where('r.state', 'in', ['confirmed', 'noShow'])
    .where('r.startsAt', '>', new Date(now - (REPORT_DAYS + NO_SHOW_REPORT_DAYS) * DAY))
    .where('r.endsAt', '<=', new Date(now))
    .execute();
  const visits = await Promise.all(recent.map((row) => factsOf(scope, row)));
  return Math.max(0, ...visits.filter((visit) => can('reportAbsence', visit, now)).map(reportDeadline));
}

async function moneyObstacles(scope: Scope, actor: ProfessionalActor): Promise<Obstacle[]> {
  const held = await scope.db
    .selectFrom('heldShares')
    .select([sql<number | null>`sum(amount)`.as('amount'), sql<Date | null>`max(release_at)`.as('until')])
    .where('professionalId', '=', actor.professionalId)
    .where('amount', '>', 0)
    .executeTakeFirstOrThrow();
  const owed = await debtOf(scope.db, actor.professionalId);
  const reportable = await lastReportDay(scope, actor);

  const obstacles: Obstacle[] = [];
  if (held.until)
    obstacles.push({ ...NOTHING, kind: 'heldMoney', amount: held.amount, until: held.until.toISOString() });
  if (owed > 0) obstacles.push({ ...NOTHING, kind: 'debt', amount: owed });
  if (reportable > (held.until?.getTime() ?? 0))
    obstacles.push({ ...NOTHING, kind: 'reportableVisit', until: new Date(reportable).toISOString() });
  return obstacles;
}

/** What keeps an account from being deleted, besides its commitments. */
export async function obstaclesOf(scope: Scope, actor: AccountActor): Promise<Obstacle[]> {
  const open = await caseRows(scope.db, actor)
    .where('c.closedAt', 'is', null)
    .orderBy('c.dueAt')
    .orderBy('c.id')
    .execute();
  return [
    ...open.map(briefOf).map((brief): Obstacle => ({ ...NOTHING, kind: 'case', case: brief, until: brief.deadline })),
    ...(actor.role === 'professional' ? await moneyObstacles(scope, actor) : []),
  ];
}
