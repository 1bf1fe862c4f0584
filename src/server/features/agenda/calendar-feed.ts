import { randomBytes } from 'node:crypto';
import { DAY } from '#domain/time.ts';
import { type AccountActor, type App, scopeOf } from '#server/app.ts';
import { batchesOf, mapBatches } from '#server/db/batches.ts';
import { found, notFound } from '#server/failure.ts';
import { entryOf, sequenceOf } from '#server/features/reservations/calendar/entry.ts';
import { publication } from '#server/features/reservations/calendar/files.ts';
import { withPresented } from '#server/features/reservations/present.ts';
import { reservationRows } from '#server/features/reservations/rows.ts';
import { WAS_CONFIRMED } from '#server/features/reservations/states.ts';

const PAST_DAYS = 90;
const KEY_PATTERN = /^[\da-f]{48}$/;

export const newFeedKey = (): string => randomBytes(24).toString('hex');

function feedAt({ settings }: App, key: string | null): { url: string | null } {
  return { url: key && `${settings.publicUrl}/api/calendar-feeds/${key}/premura.ics` };
}

export async function readFeed(app: App, userId: string): Promise<{ url: string | null }> {
  const user = await app.db.selectFrom('users').select('feedToken').where('id', '=', userId).executeTakeFirstOrThrow();
  return feedAt(app, user.feedToken);
}

export async function setFeedKey(app: App, userId: string, key: string | null): Promise<{ url: string | null }> {
  await app.db.updateTable('users').set({ feedToken: key }).where('id', '=', userId).execute();
  return feedAt(app, key);
}

async function ownerOf({ db }: App, key: string): Promise<AccountActor> {
  if (!KEY_PATTERN.test(key)) throw notFound();
  const { userId, professionalId } = found(
    await db
      .selectFrom('users')
      .leftJoin('professionals', 'professionals.userId', 'users.id')
      .select(['users.id as userId', 'professionals.id as professionalId'])
      .where('feedToken', '=', key)
      .where('suspendedAt', 'is', null)
      .executeTakeFirst(),
  );
  return professionalId ? { role: 'professional', userId, professionalId } : { role: 'user', userId };
}

/** Cancelled appointments stay, marked so: a calendar that only saw them vanish might keep the mail's copy. */
export async function feedCalendar(app: App, key: string): Promise<AsyncIterable<string>> {
  const owner = await ownerOf(app, key);
  const scope = scopeOf(app);
  const listed = reservationRows(scope.db, owner)
    // A hold gets its client when it is paid.
    .where(WAS_CONFIRMED)
    .where('r.startsAt', '>=', new Date(scope.now - PAST_DAYS * DAY))
    .orderBy('r.startsAt');
  const entries = mapBatches(batchesOf(scope.db, listed, 'r.id'), async (rows) =>
    (await withPresented(scope, rows, owner)).map(([row, reservation]) =>
      entryOf(app.settings, reservation, owner.role, sequenceOf(row)),
    ),
  );
  return publication(app.settings, entries);
}
