import { sql } from 'kysely';
import type { BusyCalendar, NewBusyCalendar } from '#contract/endpoints/busy-calendars.ts';
import { keptSpan, MAX_BUSY_CALENDARS } from '#domain/busy-calendars.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found, invalid, notFound } from '#server/failure.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact } from '#server/transaction.ts';
import { forgetEndedClashes } from './clashes.ts';
import { keepCopy } from './keep-copy.ts';

export async function listBusyCalendars({ db, now }: Scope, professionalId: string): Promise<BusyCalendar[]> {
  const coming = sql<number>`(select count(*) from busy_times where calendar_id = c.id and ends_at > ${new Date(now)})`;
  const rows = await db
    .selectFrom('busyCalendars as c')
    .select(['id', 'url', 'name', 'readAt', 'fault', 'copyCount', 'unreadableCount', coming.as('busyCount')])
    .where('professionalId', '=', professionalId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, url, readAt, ...shown }) => ({
    _id: id,
    host: new URL(url).hostname,
    readAt: readAt.toISOString(),
    ...shown,
  }));
}

export const busyCalendarOf = async (scope: Scope, professionalId: string, id: string): Promise<BusyCalendar> =>
  found((await listBusyCalendars(scope, professionalId)).find(({ _id }) => _id === id));

/** The id that this address has, or may take. */
async function placeFor(db: Db, professionalId: string, url: string): Promise<string> {
  const own = await db
    .selectFrom('busyCalendars')
    .select(['id', 'url'])
    .where('professionalId', '=', professionalId)
    .execute();
  const same = own.find((calendar) => calendar.url === url);
  if (!same && own.length >= MAX_BUSY_CALENDARS) throw new Failure('tooManyItems');
  return same?.id ?? newId();
}

/** Nothing is saved of an address that cannot be read. */
export async function subscribe(
  app: App,
  professionalId: string,
  { url, name }: NewBusyCalendar,
): Promise<BusyCalendar> {
  // Asked again under the lock, but a sixth calendar is not worth fetching.
  await placeFor(app.db, professionalId, url);
  const reading = await app.calendars.read(url, keptSpan(app.clock.now()));
  if ('fault' in reading) throw invalid({ url: { problem: reading.fault } });

  const calendarId = await transact(app, async (tx) => {
    const { isActive, userId } = await lockProfessional(tx, professionalId);
    // The account may have been deleted while the calendar was being read.
    if (!isActive) throw notFound();
    const id = await placeFor(tx.db, professionalId, url);
    const triedAt = new Date(tx.now);
    await tx.db
      .insertInto('busyCalendars')
      .values({ id, professionalId, url, name, triedAt, readAt: triedAt })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ name: name ?? undefined, triedAt, attempt: sql`busy_calendars.attempt + 1` }),
      )
      .execute();
    await keepCopy(tx, { id, professionalId, userId }, reading);
    await sendCue(tx.db, 'reservations', professionalId);
    return id;
  });
  await withdrawUnkeepableHolds(app, professionalId);
  return busyCalendarOf(scopeOf(app), professionalId, calendarId);
}

export function unsubscribe(app: App, professionalId: string, id: string): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    const own = tx.db.deleteFrom('busyCalendars').where('id', '=', id).where('professionalId', '=', professionalId);
    found(await own.returning('id').executeTakeFirst());
    await forgetEndedClashes(tx, professionalId);
    await sendCue(tx.db, 'reservations', professionalId);
  });
}

export async function eraseBusyCalendars(db: Db, professionalId: string): Promise<void> {
  await db.deleteFrom('busyCalendars').where('professionalId', '=', professionalId).execute();
  await db.deleteFrom('clashes').where('professionalId', '=', professionalId).execute();
}

/** For the data export. A file that gets passed around must not open the calendars, so it has no address. */
export async function exportBusyCalendars(scope: Scope, professionalId: string): Promise<object[]> {
  const times = scope.db.selectFrom('busyTimes').select(['startsAt as from', 'endsAt as to']).orderBy('startsAt');
  return Promise.all(
    (await listBusyCalendars(scope, professionalId)).map(async ({ _id, name, host, readAt }) => ({
      name,
      host,
      readAt,
      busy: await times.where('calendarId', '=', _id).execute(),
    })),
  );
}
