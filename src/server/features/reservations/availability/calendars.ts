import { type AliasedRawBuilder, type RawBuilder, sql } from 'kysely';
import { busyPlace, calendarWith, startsReaching } from '#domain/agenda-calendar.ts';
import type { Busy, Calendar } from '#domain/availability.ts';
import type { SavedPeriod } from '#domain/planning.ts';
import { boundsOf, type DayRange } from '#domain/time.ts';
import type { Blanks } from '#server/db/precompiled.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { TAKES_UP_TIME } from '#server/features/reservations/states.ts';
import { type BusyTimeCell, busyTimeCells, busyTimesOf } from './busy-times.ts';
import { holidayDaysIn } from './holidays.ts';

const RULES = [
  'p.days',
  'p.cooldownPeriod',
  'p.startInterval',
  'p.minNoticeMinutes',
  'p.horizonDays',
  'p.travelMode',
  'p.closesOnHolidays',
] as const;

/** Times are seconds since the epoch, which cost far less to parse than dates. */
type BusyCell = [from: number, to: number, lng?: number | null, lat?: number | null, isShop?: 0 | 1];
type PeriodCell = [from: number, to: number, kind: Row<'periods'>['kind'], id: string];

export type CalendarRow = Pick<
  Row<'professionals'>,
  'days' | 'cooldownPeriod' | 'startInterval' | 'minNoticeMinutes' | 'horizonDays' | 'travelMode' | 'closesOnHolidays'
> & {
  busy: BusyCell[] | null;
  periods: PeriodCell[] | null;
  busyTimes: BusyTimeCell[] | null;
};

type CalendarColumns = [
  ...typeof RULES,
  AliasedRawBuilder<CalendarRow['busy'], 'busy'>,
  AliasedRawBuilder<CalendarRow['periods'], 'periods'>,
  AliasedRawBuilder<CalendarRow['busyTimes'], 'busyTimes'>,
];

/** Periods count between `from` and `to`, and reservations that start between `busyFrom` and `busyTo`. */
export type CalendarWindow = Record<'from' | 'to' | 'busyFrom' | 'busyTo', Date>;

export function calendarWindow(range: DayRange): CalendarWindow {
  const { from, to } = boundsOf(range);
  const busy = startsReaching({ from, to });
  return { from: new Date(from), to: new Date(to), busyFrom: new Date(busy.from), busyTo: new Date(busy.to) };
}

/** The columns that make a calendar, for any query over `professionals as p`: no second round trip. */
export function calendarColumns(
  { from, to, busyFrom, busyTo }: CalendarWindow | Blanks<CalendarWindow>,
  movingId?: string | RawBuilder<string>,
): CalendarColumns {
  const span = sql`date_part('epoch', starts_at), date_part('epoch', ends_at)`;
  // Places matter only to journeys.
  const place = sql`lng, lat, (mode = 'store' and p.does_service_in_store)::int`;
  const busy = sql<CalendarRow['busy']>`(
    select to_json(array_agg(case when p.travel_mode is null then array[${span}] else array[${span}, ${place}] end))
    from reservations r
    where professional_id = p.id and ${TAKES_UP_TIME} ${movingId ? sql`and id <> ${movingId}` : sql``}
      and starts_at > ${busyFrom} and starts_at < ${busyTo})`;
  const periods = sql<CalendarRow['periods']>`(
    select json_agg(json_build_array(${span}, kind, id)) from periods
    where professional_id = p.id and ends_at > ${from} and starts_at < ${to})`;
  return [...RULES, busy.as('busy'), periods.as('periods'), busyTimeCells(from, to).as('busyTimes')];
}

function busyOf([from, to, lng = null, lat = null, isShop]: BusyCell): Busy {
  const place = busyPlace(lng === null || lat === null ? null : [lng, lat], isShop === 1);
  return { from: from * 1000, to: to * 1000, place };
}

export function calendarOf(row: CalendarRow, range: DayRange): Calendar {
  const periodsOf = (wanted: PeriodCell[2]): SavedPeriod[] =>
    (row.periods ?? [])
      .filter(([, , kind]) => kind === wanted)
      .map(([from, to, , _id]) => ({ _id, from: from * 1000, to: to * 1000 }));
  return calendarWith(row, {
    holidays: () => holidayDaysIn(range),
    timeOff: periodsOf('timeOff'),
    extraOpenings: periodsOf('extraOpening'),
    busyElsewhere: busyTimesOf(row.busyTimes),
    busy: (row.busy ?? []).map(busyOf),
  });
}

/** A reservation that is being moved does not stand in its own way. */
export async function loadCalendar(
  db: Db,
  professionalId: string,
  range: DayRange,
  movingId?: string,
): Promise<Calendar> {
  const row = await db
    .selectFrom('professionals as p')
    .select(calendarColumns(calendarWindow(range), movingId))
    .where('p.id', '=', professionalId)
    .executeTakeFirstOrThrow();
  return calendarOf(row, range);
}

interface Move {
  id: string;
  professionalId: string;
  range: DayRange;
}

/** The same for many reservations in one query, by their ids. */
export async function loadMoveCalendars(db: Db, moves: Move[]): Promise<Map<string, Calendar>> {
  if (moves.length === 0) return new Map();
  const wanted = JSON.stringify(moves.map((move) => ({ ...move, ...calendarWindow(move.range) })));
  const asRows = sql<Move>`(select * from json_to_recordset(${wanted}) as t (id text, "professionalId" text, range json,
    "from" timestamptz, "to" timestamptz, "busyFrom" timestamptz, "busyTo" timestamptz))`;
  const window: Blanks<CalendarWindow> = {
    from: sql`m."from"`,
    to: sql`m."to"`,
    busyFrom: sql`m."busyFrom"`,
    busyTo: sql`m."busyTo"`,
  };
  const rows = await db
    .selectFrom(asRows.as('m'))
    .innerJoin('professionals as p', (join) => join.on('p.id', '=', sql<string>`m."professionalId"`))
    .select(['m.id', 'm.range', ...calendarColumns(window, sql`m.id`)])
    .execute();
  return new Map(rows.map((row) => [row.id, calendarOf(row, row.range)]));
}
