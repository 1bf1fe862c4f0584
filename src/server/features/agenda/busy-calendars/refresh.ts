import { sql } from 'kysely';
import type { BusyCalendar } from '#contract/endpoints/busy-calendars.ts';
import { type CalendarFault, keptSpan, REFRESH_MINUTES } from '#domain/busy-calendars.ts';
import { HOUR, MINUTE } from '#domain/time.ts';
import { type App, scopeOf } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { keepCopy } from './keep-copy.ts';
import { busyCalendarOf } from './subscriptions.ts';
import { tellOfCalendars } from './telling.ts';

type Calendar = Row<'busyCalendars'>;

/** Most of a reading is waiting for somebody else's server. */
const AT_ONCE = 8;
/** A fault shows in the agenda at once. Most mend themselves, so only one that lasts is worth a mail. */
const TELL_OF_FAULT_AFTER_MS = HOUR;

/** Begins a reading of the first calendar that fits, which no other process then finds due. */
function claim({ db, clock }: App, fits: ReturnType<typeof sql<boolean>>): Promise<Calendar | undefined> {
  return db
    .updateTable('busyCalendars')
    .set({ triedAt: new Date(clock.now()), attempt: sql`attempt + 1` })
    .where(
      'id',
      '=',
      sql<string>`(select id from busy_calendars where ${fits} order by tried_at limit 1 for no key update)`,
    )
    .returningAll()
    .executeTakeFirst();
}

async function noteFault(tx: Tx, calendar: Calendar, userId: string, fault: CalendarFault): Promise<void> {
  const failingSince = calendar.failingSince ?? new Date(tx.now);
  const isToTell = !calendar.isFaultTold && tx.now - failingSince.getTime() >= TELL_OF_FAULT_AFTER_MS;
  await tx.db
    .updateTable('busyCalendars')
    .set({ fault, failingSince, isFaultTold: calendar.isFaultTold || isToTell })
    .where('id', '=', calendar.id)
    .execute();
  if (isToTell) await tellOfCalendars(tx, userId, 'calendarFailing', { from: calendar.readAt.toISOString() });
}

async function readAgain(app: App, { id, professionalId, url, attempt }: Calendar): Promise<void> {
  const reading = await app.calendars.read(url, keptSpan(app.clock.now()));
  const hasChanged = await transact(app, async (tx) => {
    const { userId } = await lockProfessional(tx, professionalId);
    const calendar = await tx.db.selectFrom('busyCalendars').selectAll().where('id', '=', id).executeTakeFirst();
    // Removed meanwhile, or a later reading has begun.
    if (calendar?.attempt !== attempt) return false;
    const fault = 'fault' in reading ? reading.fault : null;
    if ('fault' in reading) await noteFault(tx, calendar, userId, reading.fault);
    const isNew = !('fault' in reading) && (await keepCopy(tx, { id, professionalId, userId }, reading));
    if (isNew || fault !== calendar.fault) await sendCue(tx.db, 'reservations', professionalId);
    return isNew;
  });
  if (hasChanged) await withdrawUnkeepableHolds(app, professionalId);
}

export async function refreshNow(app: App, professionalId: string, id: string): Promise<BusyCalendar> {
  await readAgain(app, found(await claim(app, sql`id = ${id} and professional_id = ${professionalId}`)));
  return busyCalendarOf(scopeOf(app), professionalId, id);
}

/** Reads the calendars that are due, longest waiting first, until none is or `stop` says so. */
export async function refreshBusyCalendars(app: App, stop: AbortSignal): Promise<void> {
  function claimNext(): Promise<Calendar | undefined> | undefined {
    const [past, ahead] = [-1, 1].map((side) => new Date(app.clock.now() + side * REFRESH_MINUTES * MINUTE));
    // The sandbox's clock also goes backwards.
    return stop.aborted ? undefined : claim(app, sql`tried_at <= ${past} or tried_at >= ${ahead}`);
  }
  async function workFrom(first: Calendar | undefined): Promise<void> {
    for (let calendar = first; calendar; calendar = await claimNext())
      await readAgain(app, calendar).catch((err: unknown) => app.log.error({ err }, 'calendar not read'));
  }
  const first = await claimNext();
  if (!first) return;
  const others = Array.from({ length: AT_ONCE - 1 }, async () => workFrom(await claimNext()));
  await Promise.all([workFrom(first), ...others]);
}
