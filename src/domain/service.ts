import type { Mode } from './reservation.ts';
import { modesOf, type Venue } from './venue.ts';

export interface Prices {
  price: number;
  /** Null: the same as `price`. */
  homePrice: number | null;
}

export const priceAt = ({ price, homePrice }: Prices, mode: Mode): number =>
  mode === 'home' ? (homePrice ?? price) : price;

/** Where a service can be had: where it is offered and its professional works. The shop comes first. */
export const placesOf = (venue: Venue, { modes }: { modes: readonly Mode[] }): Mode[] =>
  modesOf(venue).filter((mode) => modes.includes(mode));

/** For showing a service, which has a place and a price even while it can be had nowhere. */
export function shownPlacesOf(venue: Venue, service: { modes: readonly Mode[] }): readonly Mode[] {
  const places = placesOf(venue, service);
  return places.length > 0 ? places : service.modes;
}
