import type { Calendar, Visit } from '#domain/availability.ts';
import type { Coordinates } from '#domain/geo.ts';
import type { Mode } from '#domain/reservation.ts';
import type { DayRange } from '#domain/time.ts';
import { offersMode, reaches, type Venue } from '#domain/venue.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { calendarColumns, calendarOf, type CalendarWindow, calendarWindow } from './calendars.ts';

/** Over `professionals as p`. It stands in for the exact position, which is never read here. */
export const PUBLIC_POSITION = ['p.publicLng as lng', 'p.publicLat as lat'] as const;
export const VENUE = [
  'p.isListed',
  'p.doesServiceAtHome',
  'p.doesServiceInStore',
  'p.range',
  ...PUBLIC_POSITION,
] as const;

interface PublicVenue extends Venue {
  isListed: boolean;
  lng: number;
  lat: number;
}

/** A service as it can be booked now: its price, its professional and their calendar. */
export interface BookableService
  extends PublicVenue, Pick<Row<'services'>, 'professionalId' | 'name' | 'description' | 'price' | 'duration'> {
  commission: number;
  address: string;
  calendar: Calendar;
}

const findServices = precompiled((db, values: Blanks<CalendarWindow & { serviceId: string }>) =>
  db
    .selectFrom('services as s')
    .innerJoin('professionals as p', 'p.id', 's.professionalId')
    .innerJoin('commissions as c', 'c.id', 's.commissionId')
    .select(['s.professionalId', 's.name', 's.description', 's.price', 's.duration', 'c.value as commission'])
    .select([...VENUE, 'p.address'])
    .select(calendarColumns(values))
    .where('s.id', '=', values.serviceId)
    .where('s.deletedAt', 'is', null),
);

export async function loadBookableService(db: Db, serviceId: string, range: DayRange): Promise<BookableService> {
  const [row] = await findServices(db, { serviceId, ...calendarWindow(range) });
  const service = found(row);
  return { ...service, calendar: await calendarOf(service, range) };
}

/** Whether this visit can be booked at all. A home that is not known yet passes. */
export function serves(venue: PublicVenue, mode: Mode, home?: Coordinates | null): boolean {
  if (!venue.isListed || !offersMode(venue, mode)) return false;
  return mode === 'store' || !home || reaches({ range: venue.range, coordinates: [venue.lng, venue.lat] }, home);
}

export function visitOf(
  { duration, lng, lat }: { duration: number; lng: number; lat: number },
  mode: Mode,
  home?: Coordinates,
): Visit {
  return { duration, place: mode === 'store' ? [lng, lat] : home };
}
