import { type Coordinates, distanceKm } from './geo.ts';
import { HOME_RANGE_KM } from './limits.ts';
import type { Mode } from './reservation.ts';

/** Where a professional works: the shop, the homes within a range of the same address, or both. */
export interface Venue {
  doesServiceAtHome: boolean;
  doesServiceInStore: boolean;
  /** In kilometres. 0 means no home visits. */
  range: number;
}

/** What a new professional starts with. */
export const USUAL_VENUE: Venue = { doesServiceAtHome: true, doesServiceInStore: false, range: HOME_RANGE_KM.default };

export const SHOP_FIRST: readonly Mode[] = ['store', 'home'];

export const worksAt = (venue: Venue, mode: Mode): boolean =>
  mode === 'store' ? venue.doesServiceInStore : venue.doesServiceAtHome && venue.range > 0;

export const modesOf = (venue: Venue): Mode[] => SHOP_FIRST.filter((mode) => worksAt(venue, mode));

/** What a booking starts with, until somebody chooses. */
export const usualMode = (venue: Venue): Mode => (worksAt(venue, 'store') ? 'store' : 'home');

/** Measured from the public position, so the server and a screen give the same answer. */
export const reaches = (professional: { range: number; coordinates: Coordinates }, home: Coordinates): boolean =>
  distanceKm(professional.coordinates, home) <= professional.range;

/** Whether a visit can take place there. A home that is not known yet passes. */
export function covers(venue: Venue & { lng: number; lat: number }, mode: Mode, home?: Coordinates | null): boolean {
  if (!worksAt(venue, mode)) return false;
  return mode === 'store' || !home || reaches({ range: venue.range, coordinates: [venue.lng, venue.lat] }, home);
}
