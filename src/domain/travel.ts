import { type Cell, type Coordinates, distanceKm, farthestCorner } from './geo.ts';

export const TRAVEL_MODES = ['foot', 'bike', 'car'] as const;
export type TravelMode = (typeof TRAVEL_MODES)[number];

export const LONGEST_JOURNEY_MINUTES = 240;

/** Streets are about this much longer than the straight line. */
const DETOUR = 1.3;
const SAME_PLACE_KM = 0.05;
const TOWN_KM = 5;

/** Speeds in km/h, for the first kilometres and beyond; `ready` is for stairs, a lock or parking, in minutes. */
const PACE: Record<TravelMode, { town: number; beyond: number; ready: number }> = {
  foot: { town: 4.5, beyond: 4.5, ready: 0 },
  bike: { town: 15, beyond: 15, ready: 3 },
  car: { town: 20, beyond: 50, ready: 8 },
};

/** An estimate in whole minutes; 0 when travel is off or a place is unknown. From a cell, it is enough for any of its homes. */
export function journeyMinutes(
  mode: TravelMode | null,
  from?: Coordinates | Cell | null,
  to?: Coordinates | null,
): number {
  if (!mode || !from || !to) return 0;
  const straightKm = distanceKm('centre' in from ? farthestCorner(from, to) : from, to);
  if (straightKm < SAME_PLACE_KM) return 0;
  const { town, beyond, ready } = PACE[mode];
  const km = straightKm * DETOUR;
  const hours = Math.min(km, TOWN_KM) / town + Math.max(0, km - TOWN_KM) / beyond;
  return Math.min(LONGEST_JOURNEY_MINUTES, Math.ceil(ready + hours * 60));
}
