import { type Coordinates, distanceKm } from './geo.ts';
import type { Mode } from './reservation.ts';

/** Where a professional works. */
export interface Venue {
  doesServiceAtHome: boolean;
  doesServiceInStore: boolean;
  /** In kilometres. 0 means no home visits. */
  range: number;
}

export const offersMode = (venue: Venue, mode: Mode): boolean =>
  mode === 'store' ? venue.doesServiceInStore : venue.doesServiceAtHome && venue.range > 0;

/** Measured from the public position, so the server and a screen give the same answer. */
export const reaches = (professional: { range: number; coordinates: Coordinates }, home: Coordinates): boolean =>
  distanceKm(professional.coordinates, home) <= professional.range;
