import type { SelectQueryBuilder } from 'kysely';
import type { Calendar } from '#domain/availability.ts';
import { checkOffered } from '#domain/direct-bookings.ts';
import type { Coordinates } from '#domain/geo.ts';
import type { Mode } from '#domain/reservation.ts';
import type { DayRange } from '#domain/time.ts';
import { covers, type Venue } from '#domain/venue.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';
import { Failure, found, granted } from '#server/failure.ts';
import { calendarColumns, calendarOf, type CalendarRow, type CalendarWindow, calendarWindow } from './calendars.ts';
import { SHOP_KEY } from './own-link.ts';

/** Over `professionals as p`. It stands in for the exact position, which is never read here. */
const PUBLIC_POSITION = ['p.publicLng as lng', 'p.publicLat as lat'] as const;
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
  homePrice: number | null;
  modes: Mode[];
  isBookableOnline: boolean;
  commission: number;
  address: string;
  shopKey: string | null;
  calendar: Calendar;
}

export type ServiceWindow = CalendarWindow & { serviceId: string };
type ServiceQuery = SelectQueryBuilder<Tables & { p: Tables['professionals'] }, 'p', ServiceRow>;
type ServiceRow = Omit<BookableService, 'calendar'> & CalendarRow;

/** The row of a bookable service. A caller may select more of `professionals as p`. */
export const serviceQuery = (db: Db, values: Blanks<ServiceWindow>): ServiceQuery =>
  db
    .selectFrom('services as s')
    .innerJoin('professionals as p', 'p.id', 's.professionalId')
    .innerJoin('commissions as c', 'c.id', 's.commissionId')
    .select(['s.professionalId', 's.name', 's.description', 's.price', 's.duration', 'c.value as commission'])
    .select(['s.modes', 's.homePrice', 's.isBookableOnline'])
    .select([...VENUE, 'p.address', SHOP_KEY.as('shopKey')])
    .select(calendarColumns(values))
    .where('s.id', '=', values.serviceId)
    .where('s.deletedAt', 'is', null);

const findServices = precompiled(serviceQuery);

export async function loadBookableService(db: Db, serviceId: string, range: DayRange): Promise<BookableService> {
  const [row] = await findServices(db, { serviceId, ...calendarWindow(range) });
  const service = found(row);
  return { ...service, calendar: calendarOf(service, range) };
}

/** To customers, a service that is not bookable online does not exist. */
export const online = (service: BookableService): BookableService => found(service.isBookableOnline ? service : null);

export function requireOffered(service: { modes: Mode[] }, mode: Mode): void {
  granted(checkOffered(service, mode));
}

/** Whether this visit can be booked at all. */
export const serves = (venue: PublicVenue & { modes: Mode[] }, mode: Mode, home?: Coordinates | null): boolean =>
  venue.isListed && venue.modes.includes(mode) && covers(venue, mode, home);

/** Gives the reason when no visit of this kind can be booked, wherever it may be. */
export function requireMode(venue: BookableService, mode: Mode): void {
  if (!serves(online(venue), mode)) throw new Failure(venue.isListed ? 'modeUnavailable' : 'professionalUnavailable');
}
