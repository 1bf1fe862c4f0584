import type { NewWait, Wait } from '#contract/endpoints/waiting-list.ts';
import { bookableStarts } from '#domain/availability.ts';
import { daysOfMonth, eachDay } from '#domain/calendar.ts';
import { visitOf } from '#domain/fits.ts';
import { type Day, type Month, singleDay } from '#domain/time.ts';
import { covers } from '#domain/venue.ts';
import { MAX_WAITS, waitRefusal } from '#domain/waiting-list.ts';
import type { App, Scope } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { refuseIfBlocked } from '#server/features/marketplace/blocking/refusal.ts';
import { lockProfessionalOf } from '#server/features/practice/locks.ts';
import {
  type BookableService,
  loadBookableService,
  online,
  requireMode,
} from '#server/features/reservations/availability/bookable-service.ts';
import { transact } from '#server/transaction.ts';
import { waitsOf } from './waits.ts';

function checkWait(service: BookableService, { mode, day, coordinates }: NewWait, now: number): void {
  requireMode(service, mode);
  const refusal = waitRefusal(service.calendar, service, day, now);
  if (refusal) throw new Failure(refusal);
  if (!covers(service, mode, coordinates)) throw invalid({ coordinates: { problem: 'outOfRange' } });
}

export async function daysToWaitFor({ db, now }: Scope, serviceId: string, month: Month): Promise<Day[]> {
  const range = daysOfMonth(month);
  const service = online(await loadBookableService(db, serviceId, range));
  return eachDay(range).filter((day) => service.isListed && waitRefusal(service.calendar, service, day, now) === null);
}

export function joinWaitingList(app: App, userId: string, form: NewWait): Promise<Wait> {
  const { serviceId, mode, day, coordinates } = form;
  const range = singleDay(day);
  return transact(app, async (tx) => {
    await lockProfessionalOf(tx, 'services', serviceId);
    await tx.db.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate().execute();
    const service = await loadBookableService(tx.db, serviceId, range);
    await refuseIfBlocked(tx.db, service.professionalId, userId);
    checkWait(service, form, tx.now);

    const seenStarts = JSON.stringify(
      bookableStarts(service.calendar, visitOf(service, mode, coordinates), range, tx.now),
    );
    const home = JSON.stringify((mode === 'home' && coordinates) || null);
    const { id } = await tx.db
      .insertInto('waits')
      .values({ id: newId(), userId, professionalId: service.professionalId, serviceId, mode, day, home, seenStarts })
      .onConflict((conflict) => conflict.columns(['userId', 'serviceId', 'day']).doUpdateSet({ mode, home }))
      .returning('id')
      .executeTakeFirstOrThrow();

    const waits = await waitsOf(tx, userId);
    const wait = waits.find(({ _id }) => _id === id);
    if (!wait) throw new Failure('alreadyBookedThatDay');
    if (waits.length > MAX_WAITS) throw new Failure('tooManyWaits');
    return wait;
  });
}

export async function leaveWaitingList({ db }: App, userId: string, id: string): Promise<void> {
  const own = db.deleteFrom('waits').where('id', '=', id).where('userId', '=', userId);
  found(await own.returning('id').executeTakeFirst());
}
