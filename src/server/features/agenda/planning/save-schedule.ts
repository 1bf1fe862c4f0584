import type { Schedulation, Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { isWithinHours } from '#domain/opening-hours.ts';
import { fitsSomeWindow, hasOpenHours, noticeProblem, scheduleProblems } from '#domain/schedule.ts';
import { dayOf } from '#domain/time.ts';
import type { App, ProfessionalActor, Scope } from '#server/app.ts';
import { allOf, batchesOf } from '#server/db/batches.ts';
import { invalid } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { readSchedulation, schedulationOf } from '#server/features/practice/schedule.ts';
import { servicesOf } from '#server/features/practice/services.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { reservationRows } from '#server/features/reservations/rows.ts';
import { MAY_YET_HAPPEN } from '#server/features/reservations/states.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { refuseIfStale } from '#server/precondition.ts';
import { transact } from '#server/transaction.ts';

type Rules = Omit<Schedulation, '_id'>;

/** The coming reservations that the opening hours no longer cover. */
async function outsideHours(scope: Scope, actor: ProfessionalActor): Promise<Reservation[]> {
  const ahead = reservationRows(scope.db, actor).where(MAY_YET_HAPPEN).where('r.startsAt', '>=', new Date(scope.now));
  const coming = await allOf(batchesOf(scope.db, ahead.orderBy('r.startsAt'), 'r.id'));
  const range = { firstDay: dayOf(scope.now), lastDay: dayOf(coming.at(-1)?.startsAt.getTime() ?? scope.now) };
  // A clash with another calendar is not the hours' doing, and has a list of its own.
  const hours = { ...(await loadCalendar(scope.db, actor.professionalId, range)), busyElsewhere: [] };
  const outside = coming.filter(
    (row) => !isWithinHours(hours, { from: row.startsAt.getTime(), to: row.endsAt.getTime() }),
  );
  return presentAll(scope, outside, actor);
}

export function saveSchedulation(
  app: App,
  actor: ProfessionalActor,
  { expected, ...changes }: Partial<Rules> & { expected?: Partial<Rules> },
): Promise<Schedulation & { outsideHours: Reservation[]; tooLongServices: Service[] }> {
  const problems = scheduleProblems(changes.days ?? []);
  if (Object.keys(problems).length > 0) throw invalid(problems);
  // An entry with no weekday, or closed all day, says nothing.
  const days = changes.days?.filter((entry) => hasOpenHours([entry]));

  return transact(app, async (tx) => {
    const stored = schedulationOf(await lockProfessional(tx, actor.professionalId));
    refuseIfStale(stored, expected, { ...changes, days });
    const notice = noticeProblem({ ...stored, ...changes }, stored);
    if (notice) throw invalid({ minNoticeMinutes: notice });

    if (Object.keys(changes).length > 0) {
      await tx.db
        .updateTable('professionals')
        .set({ ...changes, days: days && JSON.stringify(days) })
        .where('id', '=', actor.professionalId)
        .execute();
      await sendCue(tx.db, 'account', actor.userId);
      await sendCue(tx.db, 'reservations', actor.professionalId);
    }
    const saved = await readSchedulation(tx.db, actor.professionalId);
    const services = await servicesOf(tx.db, actor.professionalId);
    return {
      ...saved,
      outsideHours: await outsideHours(tx, actor),
      tooLongServices: services.filter(({ duration }) => !fitsSomeWindow(saved.days, duration)),
    };
  });
}
