import { sql } from 'kysely';
import type { Agenda, AgendaEntry, Period } from '#contract/models/reservation.ts';
import type { AgendaFrame } from '#contract/models/sync.ts';
import { lastDayProblem } from '#domain/calendar.ts';
import { DURATION_MINUTES, LONGEST_AGENDA_DAYS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { boundsOf, type DayRange, type Interval, isoOf } from '#domain/time.ts';
import { allOf, batchesOf, mapBatches } from '#server/db/batches.ts';
import { epochMs } from '#server/db/instants.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { found, invalid } from '#server/failure.ts';
import { SCHEDULATION_COLUMNS, schedulationOf } from '#server/features/practice/schedule.ts';
import { busyTimeCells, busyTimesOf } from './availability/busy-times.ts';
import { holidaysIn } from './availability/holidays.ts';
import { REFUND, type RefundSum } from './money.ts';
import { placeOf } from './present.ts';
import { BUYER_NAME, IS_AN_APPOINTMENT } from './rows.ts';
import { seenBy } from './sight.ts';
import { IS_LIVE, MAY_YET_HAPPEN, WAS_CONFIRMED } from './states.ts';

type Stretch = Blanks<{ professionalId: string; from: Date; to: Date }>;

// The return type is Kysely's, and as long as the query.
const entryRows = (db: Db) =>
  db
    .selectFrom('reservations as r')
    .leftJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .select([
      'r.id',
      'state',
      'origin',
      'paysAtShop',
      epochMs('startsAt').as('from'),
      epochMs('endsAt').as('to'),
      'mode',
      'r.address',
      'lng',
      'lat',
      'moveState',
      'needsNewOptions',
      'cases',
      WAS_CONFIRMED.as('wasConfirmed'),
      'clientErased',
      'serviceName',
      'packageSession',
      // The grid shows it only on what has ended, which spares the look for the rest.
      sql<RefundSum | null>`case when not ${IS_LIVE} then ${REFUND} end`.as('refund'),
      ...BUYER_NAME,
    ])
    .orderBy('startsAt')
    .orderBy('r.id');

const findEntries = precompiled((db, { professionalId, from, to }: Stretch) =>
  entryRows(db)
    .where('r.professionalId', '=', professionalId)
    .where('startsAt', '>=', from)
    .where('startsAt', '<', to)
    .where('state', '<>', sql.lit('expired'))
    .where(IS_AN_APPOINTMENT),
);

function presentEntries(rows: Awaited<ReturnType<typeof findEntries>>): AgendaEntry[] {
  // An entry holds no phone, which alone depends on the time.
  return rows
    .map((row) => seenBy('professional', row, row.to, row.to))
    .map((row) => ({
      _id: row.id,
      state: row.state,
      origin: row.origin,
      ...(row.paysAtShop && { paysAtShop: true }),
      from: isoOf(row.from),
      to: isoOf(row.to),
      mode: row.mode,
      address: row.address,
      coordinates: placeOf(row),
      moveState: row.moveState,
      needsNewOptions: row.needsNewOptions,
      ...(row.cases && { cases: row.cases }),
      buyer: { firstName: row.buyerFirstName, lastName: row.buyerLastName },
      materializedService: { name: row.serviceName },
      ...(row.packageSession && { package: row.packageSession }),
      refund: row.refund && { refundPercentage: row.refund.refundPercentage, status: row.refund.status },
    }));
}

export async function entriesOf(db: Db, professionalId: string, { from, to }: Interval): Promise<AgendaEntry[]> {
  return presentEntries(await findEntries(db, { professionalId, from: new Date(from), to: new Date(to) }));
}

/** Those that may yet take place within any of the stretches, in order. Nothing between the stretches is read. */
export function entriesMeeting(db: Db, professionalId: string, stretches: Interval[]): Promise<AgendaEntry[]> {
  const times = (end: keyof Interval): Date[] => stretches.map((stretch) => new Date(stretch[end]));
  const meeting = sql<boolean>`r.id = any(array(
    select met.id from unnest(${times('from')}::timestamptz[], ${times('to')}::timestamptz[]) stretch (since, until),
      lateral (select id from reservations r where professional_id = ${professionalId} and ${MAY_YET_HAPPEN}
        and starts_at > since - make_interval(mins => ${DURATION_MINUTES.max}) and starts_at < until and ends_at > since
        offset 0) met))`;
  return allOf(mapBatches(batchesOf(db, entryRows(db).where(meeting), 'r.id'), presentEntries));
}

export type Hours = Omit<AgendaFrame, 'holidays'>;
type PeriodCell = [id: string, kind: Row<'periods'>['kind'], from: number, to: number, note: string | null];

const findHours = precompiled((db, { professionalId, from, to }: Stretch) => {
  const periods = sql<PeriodCell[] | null>`(
    select json_agg(json_build_array(id, kind, ${epochMs('startsAt')}, ${epochMs('endsAt')}, note) order by starts_at)
    from periods where professional_id = p.id and ends_at > ${from} and starts_at < ${to})`;
  return db
    .selectFrom('professionals as p')
    .select([...SCHEDULATION_COLUMNS, periods.as('periods'), busyTimeCells(from, to).as('busyTimes')])
    .where('id', '=', professionalId);
});

/** The weekly hours, and the periods and busy times that touch the interval. */
export async function hoursOf(db: Db, professionalId: string, { from, to }: Interval): Promise<Hours> {
  const [first] = await findHours(db, { professionalId, from: new Date(from), to: new Date(to) });
  const row = found(first);
  const ofKind = (wanted: PeriodCell[1]): Period[] =>
    (row.periods ?? [])
      .filter(([, kind]) => kind === wanted)
      .map(([_id, , start, end, note]) => ({ _id, from: isoOf(start), to: isoOf(end), note }));
  const busy = busyTimesOf(row.busyTimes).map((time) => ({ from: isoOf(time.from), to: isoOf(time.to) }));
  return { schedulation: schedulationOf(row), timeOff: ofKind('timeOff'), extraOpenings: ofKind('extraOpening'), busy };
}

export async function frameOf(db: Db, professionalId: string, range: DayRange, locale: Locale): Promise<AgendaFrame> {
  return { ...(await hoursOf(db, professionalId, boundsOf(range))), holidays: holidaysIn(range, locale) };
}

export async function agendaOf(db: Db, professionalId: string, range: DayRange, locale: Locale): Promise<Agenda> {
  const problem = lastDayProblem(range, LONGEST_AGENDA_DAYS);
  if (problem) throw invalid({ lastDay: problem });
  const entries = await entriesOf(db, professionalId, boundsOf(range));
  return { entries, ...(await frameOf(db, professionalId, range, locale)) };
}
