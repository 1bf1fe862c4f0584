import { visitOf } from '#domain/fits.ts';
import { type Day, singleDay } from '#domain/time.ts';
import { takeTurns, type Turn, type Waiter } from '#domain/waiting-list.ts';
import type { Scope } from '#server/app.ts';
import { serves, VENUE } from '#server/features/reservations/availability/bookable-service.ts';
import { calendarColumns, calendarOf, calendarWindow } from '#server/features/reservations/availability/calendars.ts';
import { hasReservation } from './waits.ts';

export interface InLine extends Waiter {
  id: string;
  userId: string;
  professionalId: string;
  professionalUserId: string;
  serviceId: string;
}

/** What is due in a day's lines: every professional's, or one's. Whoever is paying for that day is passed over. */
export async function turnsOn({ db, now }: Scope, day: Day, onlyProfessionalId?: string): Promise<Turn<InLine>[]> {
  const range = singleDay(day);
  const rows = await db
    .selectFrom('waits as w')
    .innerJoin('services as s', 's.id', 'w.serviceId')
    .innerJoin('professionals as p', 'p.id', 'w.professionalId')
    .innerJoin('users as u', 'u.id', 'w.userId')
    .selectAll('w')
    .select(['s.duration', 's.modes', 'p.userId as professionalUserId'])
    .select(VENUE)
    .select(calendarColumns(calendarWindow(range)))
    .where('w.day', '=', day)
    .where('p.isListed', '=', true)
    .where('s.isBookableOnline', '=', true)
    .where('u.suspendedAt', 'is', null)
    .where((eb) => eb.not(hasReservation('held')))
    .$if(onlyProfessionalId !== undefined, (query) => query.where('p.id', '=', onlyProfessionalId ?? ''))
    .orderBy('w.sequence')
    .execute();
  const waiters = rows
    .filter((row) => serves(row, row.mode, row.home))
    .map((row) => ({ ...row, visit: visitOf(row, row.mode, row.home ?? undefined) }));

  const turns = [];
  for (const line of Map.groupBy(waiters, ({ professionalId }) => professionalId).values()) {
    if (line[0]) turns.push(...takeTurns(calendarOf(line[0], range), day, line, now));
  }
  return turns;
}
