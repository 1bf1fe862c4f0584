import { sql } from 'kysely';
import { bookableStarts, latestStart, type Visit } from '#domain/availability.ts';
import { addDays } from '#domain/calendar.ts';
import { dayNumberAt, dayOf } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { calendarColumns, calendarOf, calendarWindow } from './calendars.ts';

/** Most are free within days: look at little first, and four times as far each time after. */
const FIRST_LOOK_DAYS = 3;

/** The starts on the first free day of each professional's visit, keyed as given. Those with none in their horizon are missing. */
export async function firstStarts(
  { db, now }: Scope,
  visits: ReadonlyMap<string, Visit>,
): Promise<Map<string, number[]>> {
  const starts = new Map<string, number[]>();
  const waiting = new Map(visits);
  for (
    let firstDay = dayOf(now), days = FIRST_LOOK_DAYS;
    waiting.size > 0;
    firstDay = addDays(firstDay, days), days *= 4
  ) {
    const range = { firstDay, lastDay: addDays(firstDay, days - 1) };
    const rows = await db
      .selectFrom('professionals as p')
      .select(['p.id', ...calendarColumns(calendarWindow(range))])
      .where(sql<boolean>`p.id = any(${[...waiting.keys()]})`)
      .execute();
    waiting.clear();
    for (const row of rows) {
      const visit = visits.get(row.id);
      if (!visit) continue;
      const free = bookableStarts(calendarOf(row, range), visit, range, now);
      const [first] = free;
      if (first !== undefined)
        starts.set(
          row.id,
          free.filter((start) => dayNumberAt(start) === dayNumberAt(first)),
        );
      else if (range.lastDay < dayOf(latestStart(row, now))) waiting.set(row.id, visit);
    }
  }
  return starts;
}
