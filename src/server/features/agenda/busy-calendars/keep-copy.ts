import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { keptSpan, type Occurrence, withoutCopies } from '#domain/busy-calendars.ts';
import { epochMs } from '#server/db/instants.ts';
import { TAKES_UP_TIME, WAS_CONFIRMED } from '#server/features/reservations/states.ts';
import type { CalendarCopy } from '#server/gateways/calendars/calendar-gateway.ts';
import type { Tx } from '#server/transaction.ts';
import { clashingNow, noteNewClashes } from './clashes.ts';

const TIMES = [epochMs('startsAt').as('from'), epochMs('endsAt').as('to')];

/** What a calendar might hold copies of. */
async function ownAgenda(
  { db, now }: Tx,
  professionalId: string,
  occurrences: Occurrence[],
): Promise<Parameters<typeof withoutCopies>[1]> {
  const own = db.selectFrom('reservations as r').where('professionalId', '=', professionalId);
  const namedIds = occurrences.flatMap(({ reservationId }) => reservationId ?? []);
  const named = await own
    .select('id')
    .where(sql<boolean>`id = any(${namedIds})`)
    .execute();
  const appointments = await own
    .select(TIMES)
    .where(TAKES_UP_TIME)
    .where(WAS_CONFIRMED)
    .where('startsAt', '>=', new Date(keptSpan(now).from))
    .execute();
  return { ownIds: new Set(named.map(({ id }) => id)), appointments };
}

/** Makes a reading the calendar's copy, and answers whether its times changed. The caller holds the professional's lock. */
export async function keepCopy(
  tx: Tx,
  { id, professionalId, userId }: Record<'id' | 'professionalId' | 'userId', string>,
  { occurrences, unreadable }: CalendarCopy,
): Promise<boolean> {
  const { db, now } = tx;
  const { times, copies } = withoutCopies(occurrences, await ownAgenda(tx, professionalId, occurrences), now);
  await db
    .updateTable('busyCalendars')
    .set({ readAt: new Date(now), copyCount: copies, unreadableCount: unreadable })
    .set({ fault: null, failingSince: null, isFaultTold: false })
    .where('id', '=', id)
    .execute();
  const kept = await db
    .selectFrom('busyTimes')
    .select(TIMES)
    .where('calendarId', '=', id)
    .orderBy('startsAt')
    .execute();
  if (isDeepStrictEqual(kept, times)) return false;

  const known = await clashingNow(tx, professionalId);
  await db.deleteFrom('busyTimes').where('calendarId', '=', id).execute();
  await sql`
    insert into busy_times (calendar_id, professional_id, starts_at, ends_at)
    select ${id}, ${professionalId}, to_timestamp("from" / 1000), to_timestamp("to" / 1000)
    from json_to_recordset(${JSON.stringify(times)}) as times ("from" bigint, "to" bigint)`.execute(db);
  await noteNewClashes(tx, { professionalId, userId }, known);
  return true;
}
