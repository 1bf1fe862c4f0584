import type { NewPeriod, TimeOff } from '#contract/endpoints/planning.ts';
import type { AgendaEntry, Period } from '#contract/models/reservation.ts';
import { eachDay, lastDayProblem } from '#domain/calendar.ts';
import { merged } from '#domain/opening-hours.ts';
import { daysLater, LONGEST_EXTRA_OPENING_DAYS, periodProblem } from '#domain/planning.ts';
import { closedIn, isAllClosed, MAX_COMING_PERIODS, twinOf, withAffected } from '#domain/time-off.ts';
import { type Day, dayOf, type Interval, overlaps } from '#domain/time.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { DEFAULT_ID, newIdAfter } from '#server/db/ids.ts';
import type { Row } from '#server/db/tables.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { entriesMeeting, type Hours, hoursOf } from '#server/features/reservations/agenda.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact, type Tx } from '#server/transaction.ts';

type Kind = Row<'periods'>['kind'];

const END_OF_TIME = Date.UTC(2100, 0);

export const comingPeriods = ({ db, now }: Scope, professionalId: string): Promise<Hours> =>
  hoursOf(db, professionalId, { from: now, to: END_OF_TIME });

export function affectedBy({ db, now }: Scope, professionalId: string, ...periods: Interval[]): Promise<AgendaEntry[]> {
  const ahead = periods.map(({ from, to }) => ({ from: Math.max(from, now), to })).filter(({ from, to }) => from < to);
  return entriesMeeting(db, professionalId, merged(ahead));
}

export async function listTimeOff(scope: Scope, professionalId: string): Promise<TimeOff[]> {
  const periods = await comingPeriods(scope, professionalId);
  return withAffected(periods, await affectedBy(scope, professionalId, ...closedIn(periods)));
}

const latestIdOf = ({ timeOff, extraOpenings }: Hours): string =>
  [...timeOff, ...extraOpenings].reduce((latest, { _id }) => (_id > latest ? _id : latest), DEFAULT_ID);

export async function meetsTimeOff({ db }: Scope, professionalId: string, interval: Interval): Promise<boolean> {
  return closedIn(await hoursOf(db, professionalId, interval)).some((closed) => overlaps(closed, interval));
}

export async function isClosed({ db }: Scope, professionalId: string, interval: Interval): Promise<boolean> {
  return isAllClosed(await hoursOf(db, professionalId, interval), interval);
}

/** Adds time off unless the interval is time off already. The caller holds the professional's lock. */
export async function keepClosed({ db, newId }: Tx, professionalId: string, interval: Interval): Promise<void> {
  const hours = await hoursOf(db, professionalId, interval);
  if (isAllClosed(hours, interval)) return;
  const times = { startsAt: new Date(interval.from), endsAt: new Date(interval.to) };
  // The id that a desktop already shows will do, unless an opening would then overrule it.
  const shown = newId('timeOff');
  const id = hours.extraOpenings.every(({ _id }) => _id < shown) ? shown : newIdAfter(latestIdOf(hours));
  await db
    .insertInto('periods')
    .values({ id, professionalId, kind: 'timeOff', ...times })
    .execute();
}

/** Answers with the first. */
export async function savePeriods(tx: Tx, professionalId: string, kind: Kind, periods: NewPeriod[]): Promise<Period> {
  const problem = periods.map((period) => periodProblem(period, tx.madeAt)).find(Boolean);
  if (problem) throw invalid({ to: problem });
  await lockProfessional(tx, professionalId);
  const hours = await comingPeriods(tx, professionalId);
  const { timeOff, extraOpenings } = hours;
  const [coming, opposites] = kind === 'timeOff' ? [timeOff, extraOpenings] : [extraOpenings, timeOff];

  let latestId = latestIdOf(hours);
  const replaced: string[] = [];
  const saved = periods.map(({ from, to, note = null }, index): Period => {
    const times = { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
    const same = twinOf(times, coming, opposites);
    if (same?.stands) return same.twin;
    if (same) replaced.push(same.twin._id);
    latestId = newIdAfter(latestId, tx.newId('timeOff', index));
    return { _id: latestId, ...times, note: note ?? same?.twin.note ?? null };
  });
  const rows = saved
    .filter((period) => !coming.includes(period))
    .map(({ _id, from, to, note }) => ({
      id: _id,
      professionalId,
      kind,
      startsAt: new Date(from),
      endsAt: new Date(to),
      note,
    }));
  if (coming.length + rows.length - replaced.length > MAX_COMING_PERIODS) throw new Failure('tooManyItems');
  if (replaced.length > 0) await tx.db.deleteFrom('periods').where('id', 'in', replaced).execute();
  if (rows.length > 0) await tx.db.insertInto('periods').values(rows).execute();
  await sendCue(tx.db, 'reservations', professionalId);
  return found(saved[0]);
}

export async function addTimeOff(app: App, professionalId: string, form: NewPeriod): Promise<TimeOff> {
  const period = await transact(app, (tx) => savePeriods(tx, professionalId, 'timeOff', [form]));
  return { ...period, affected: await affectedBy(scopeOf(app), professionalId, form) };
}

export function addExtraOpenings(
  app: App,
  professionalId: string,
  { from, to, note, lastDay }: NewPeriod & { lastDay?: Day },
): Promise<Period> {
  const firstDay = dayOf(from);
  if (dayOf(to - 1) > firstDay) throw invalid({ to: { problem: 'pastMidnight' } });
  const range = { firstDay, lastDay: lastDay ?? firstDay };
  const problem = lastDayProblem(range, LONGEST_EXTRA_OPENING_DAYS);
  if (problem) throw invalid({ lastDay: problem });
  const periods = eachDay(range).map((_, day) => ({
    from: daysLater(from, day),
    to: daysLater(to, day),
    note,
  }));
  return transact(app, (tx) => savePeriods(tx, professionalId, 'extraOpening', periods));
}

export function removePeriod(app: App, professionalId: string, kind: Kind, id: string): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    found(
      await tx.db
        .deleteFrom('periods')
        .where('id', '=', id)
        .where('professionalId', '=', professionalId)
        .where('kind', '=', kind)
        .returning('id')
        .executeTakeFirst(),
    );
    await sendCue(tx.db, 'reservations', professionalId);
  });
}
