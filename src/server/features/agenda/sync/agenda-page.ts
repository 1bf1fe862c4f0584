import { hash } from 'node:crypto';
import { sql } from 'kysely';
import type { SyncPage } from '#contract/models/sync.ts';
import { addDays } from '#domain/calendar.ts';
import { HORIZON_DAYS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { type Day, dayOf, instantOf } from '#domain/time.ts';
import { type App, type ProfessionalActor, type Scope, scopeOf } from '#server/app.ts';
import { BATCH_ROWS } from '#server/db/batches.ts';
import { frameOf } from '#server/features/reservations/agenda.ts';
import { withPresented } from '#server/features/reservations/present.ts';
import { IS_AN_APPOINTMENT, reservationRows } from '#server/features/reservations/rows.ts';
import { HISTORY } from './history.ts';
import { newsAfter } from './news.ts';
import { syncedOf } from './visits.ts';

const DAYS_BACK = 30;
/** The longest horizon, and the rest of a month's grid beyond it. */
const FRAME_DAYS = DAYS_BACK + HORIZON_DAYS.max + 42;
const PAGE_ROWS = BATCH_ROWS;

async function changesAfter(
  scope: Scope,
  actor: ProfessionalActor,
  firstDay: Day,
  version: number,
): Promise<Pick<SyncPage, 'reservations' | 'goneIds'> & { stoppedAt?: number }> {
  const belongs = sql<boolean>`(r.starts_at >= ${new Date(instantOf(firstDay))} and r.state <> 'expired' and ${IS_AN_APPOINTMENT})`;
  const changed = reservationRows(scope.db, actor).where('r.version', '>', version);
  const rows = await changed.where(belongs).orderBy('r.version').limit(PAGE_ROWS).execute();
  const gone = changed
    .clearSelect()
    .select('r.id')
    .where(sql<boolean>`not ${belongs}`);
  return {
    reservations: (await withPresented(scope, rows, actor)).map(syncedOf),
    goneIds: version === 0 ? [] : (await gone.execute()).map(({ id }) => id),
    stoppedAt: rows[PAGE_ROWS - 1]?.version,
  };
}

/**
 * A cursor is `firstDay.history.version.digest of the frame`. A copy starts over after a restore, and each day, which
 * carries what no version counts: a renamed or erased customer, a pruned hold.
 */
export async function agendaPage(
  app: App,
  actor: ProfessionalActor,
  { cursor = '', sequence }: { cursor?: string; sequence?: number },
  locale: Locale,
): Promise<SyncPage> {
  const scope = scopeOf(app);
  const { db, now } = scope;
  const firstDay = addDays(dayOf(now), -DAYS_BACK);
  // First, so that the reservation a notification speaks of is never newer than the copy.
  const news = await newsAfter(db, actor.userId, sequence, locale);
  const { newest, history } = await db
    .selectFrom('reservations')
    .select([sql<number>`coalesce(max(version), 0)`.as('newest'), HISTORY.as('history')])
    .where('professionalId', '=', actor.professionalId)
    .executeTakeFirstOrThrow();

  const [, seenDay, seenHistory, seenVersion, seenDigest] = /^([\d-]+)\.(\w+)\.(\d+)\.(\w+)$/.exec(cursor) ?? [];
  const startsOver = seenDay !== firstDay || seenHistory !== history || Number(seenVersion) > newest;
  const version = startsOver ? 0 : Number(seenVersion);
  const { stoppedAt, ...changes } =
    version < newest ? await changesAfter(scope, actor, firstDay, version) : { reservations: [], goneIds: [] };
  const frame = await frameOf(db, actor.professionalId, { firstDay, lastDay: addDays(firstDay, FRAME_DAYS) }, locale);
  const digest = hash('sha256', JSON.stringify(frame)).slice(0, 16);

  return {
    now: new Date(now).toISOString(),
    clockStandsStill: app.clock.standsStill(),
    firstDay,
    cursor: [firstDay, history, stoppedAt ?? newest, digest].join('.'),
    startsOver,
    hasMore: stoppedAt !== undefined,
    ...changes,
    frame: startsOver || digest !== seenDigest ? frame : null,
    ...news,
  };
}
