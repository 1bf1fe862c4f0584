import { DEFAULT_LOCALE } from '#domain/locale.ts';
import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { forEach } from '#server/jobs/for-each.ts';

/** Google lets us keep its coordinates for 30 days, and a place's id for ever. */
const REFRESH_AFTER_DAYS = 25;
const PER_SWEEP = 20;

export async function refreshPositions(app: App): Promise<void> {
  if (app.places.provider !== 'google') return;
  const due = app.db
    .selectFrom('professionals')
    .select('id')
    .where('placeId', 'is not', null)
    .where('locatedAt', '<', new Date(Date.now() - REFRESH_AFTER_DAYS * DAY))
    .limit(PER_SWEEP)
    .forNoKeyUpdate()
    .skipLocked();
  // Claimed by moving the date a day on: other processes skip them, and a failed look-up comes back tomorrow.
  const claimed = await app.db
    .updateTable('professionals')
    .set({ locatedAt: new Date(Date.now() - (REFRESH_AFTER_DAYS - 1) * DAY) })
    .where('id', 'in', due)
    .returning(['id', 'placeId', 'address'])
    .execute();

  await forEach(app, claimed, async ({ id, placeId, address }) => {
    const lookup = { locale: DEFAULT_LOCALE };
    const place = (await app.places.read(placeId ?? '', lookup)) ?? (await app.places.geocode(address, lookup));
    const position = place && { lng: place.coordinates[0], lat: place.coordinates[1], placeId: place.placeId };
    await app.db
      .updateTable('professionals')
      .set({ ...position, locatedAt: new Date() })
      .where('id', '=', id)
      .where('placeId', '=', placeId)
      .execute();
  });
}
