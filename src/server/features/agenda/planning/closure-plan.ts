import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { closurePlanOf } from '#contract/desk/closure-plan.ts';
import type { ClosurePlan } from '#contract/models/closure.ts';
import { daysAfter } from '#domain/alternatives.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { periodProblem } from '#domain/planning.ts';
import { type Interval, MINUTE } from '#domain/time.ts';
import type { ProfessionalActor, Scope } from '#server/app.ts';
import { invalid } from '#server/failure.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import { MAY_YET_HAPPEN } from '#server/features/reservations/states.ts';

/** Those in the period, and those anywhere that have starts on offer. */
function concerned({ db, now }: Scope, actor: ProfessionalActor, period: Interval): Promise<ReservationRow[]> {
  const from = Math.max(period.from, now);
  const isInPeriod = sql<boolean>`r.ends_at > ${new Date(from)} and r.starts_at < ${new Date(period.to)}`;
  const hasOptions = sql<boolean>`r.move_state in ('offered', 'proposed') and r.starts_at > ${new Date(now)}`;
  return reservationRows(db, actor)
    .where(MAY_YET_HAPPEN)
    .where('r.startsAt', '>', new Date(now - DURATION_MINUTES.max * MINUTE))
    .where(sql<boolean>`((${isInPeriod}) or (${hasOptions}))`)
    .orderBy('r.startsAt')
    .orderBy('r.id')
    .execute();
}

/** What closing the period would do. It changes nothing, and answers the same for as long as the agenda does. */
export async function planClosure(scope: Scope, actor: ProfessionalActor, period: Interval): Promise<ClosurePlan> {
  const { db, now } = scope;
  const problem = periodProblem(period, now);
  if (problem) throw invalid({ to: problem });
  const reservations = await presentAll(scope, await concerned(scope, actor, period), actor);
  const calendar = await loadCalendar(db, actor.professionalId, daysAfter(period.to));
  return closurePlanOf({ period, reservations, calendar }, now, hash);
}
