import { type RawBuilder, sql } from 'kysely';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { MINUTE } from '#domain/time.ts';
import type { App, Scope } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { entriesOf } from '#server/features/reservations/agenda.ts';
import { MEETS_BUSY_TIME } from '#server/features/reservations/availability/busy-times.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { tellOfCalendars } from './telling.ts';

interface Clashing {
  id: string;
  startsAt: Date;
}

/** Over `reservations as r`. */
const clashesAt = (now: number): RawBuilder<boolean> => sql`(r.state = 'confirmed' and r.ends_at > ${new Date(now)}
  and r.starts_at > ${new Date(now - DURATION_MINUTES.max * MINUTE)} and ${MEETS_BUSY_TIME})`;

/** Over `clashes`. Moving or cancelling the appointment ends its clash, as does the event's going. */
const standsAt = (now: number): RawBuilder<boolean> => sql`exists (select from reservations r
  where r.id = clashes.reservation_id and r.starts_at = clashes.starts_at and ${clashesAt(now)})`;

/** Every coming appointment on a busy time, also those that the professional knows of. */
export function clashingNow({ db, now }: Scope, professionalId: string): Promise<Clashing[]> {
  return db
    .selectFrom('reservations as r')
    .select(['id', 'startsAt'])
    .where('professionalId', '=', professionalId)
    .where(clashesAt(now))
    .orderBy('startsAt')
    .execute();
}

export async function forgetEndedClashes({ db, now }: Scope, professionalId: string): Promise<void> {
  await db
    .deleteFrom('clashes')
    .where('professionalId', '=', professionalId)
    .where((eb) => eb.not(standsAt(now)))
    .execute();
}

/**
 * After busy times have changed. What clashed before is no news: it was announced then, or the professional wrote it in
 * over the warning. However many are new, they are told of once.
 */
export async function noteNewClashes(
  tx: Tx,
  { professionalId, userId }: Record<'professionalId' | 'userId', string>,
  before: Clashing[],
): Promise<void> {
  await forgetEndedClashes(tx, professionalId);
  const known = new Set(before.map(({ id }) => id));
  const news = (await clashingNow(tx, professionalId)).filter(({ id }) => !known.has(id));
  if (!news[0]) return;
  await tx.db
    .insertInto('clashes')
    .values(news.map(({ id, startsAt }) => ({ reservationId: id, professionalId, startsAt })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tellOfCalendars(tx, userId, 'calendarClash', { from: news[0].startsAt.toISOString(), count: news.length });
}

export async function listClashes({ db, now }: Scope, professionalId: string): Promise<AgendaEntry[]> {
  const open = await db
    .selectFrom('clashes')
    .select(['reservationId', 'startsAt'])
    .where('professionalId', '=', professionalId)
    .where(standsAt(now))
    .execute();
  if (open.length === 0) return [];
  const ids = new Set(open.map(({ reservationId }) => reservationId));
  const starts = open.map(({ startsAt }) => startsAt.getTime());
  const entries = await entriesOf(db, professionalId, { from: Math.min(...starts), to: Math.max(...starts) + 1 });
  return entries.filter(({ _id }) => ids.has(_id));
}

/** Doing it again is harmless. */
export function acceptClash(app: App, professionalId: string, reservationId: string): Promise<void> {
  return transact(app, async ({ db }) => {
    const own = db.selectFrom('reservations').where('professionalId', '=', professionalId);
    found(await own.select('id').where('id', '=', reservationId).executeTakeFirst());
    await db.deleteFrom('clashes').where('reservationId', '=', reservationId).execute();
    await sendCue(db, 'reservations', professionalId);
  });
}
