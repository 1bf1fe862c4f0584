export type Coordinates = [longitude: number, latitude: number];

/** The radius behind PostgreSQL's `earth()`, so that search and booking agree on who is in range. */
const EARTH_RADIUS_KM = 6378.168;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function distanceKm([fromLng, fromLat]: Coordinates, [toLng, toLat]: Coordinates): number {
  const haversine =
    Math.sin(radians(toLat - fromLat) / 2) ** 2 +
    Math.cos(radians(fromLat)) * Math.cos(radians(toLat)) * Math.sin(radians(toLng - fromLng) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** PostgreSQL's `ll_to_earth`: metres from the earth's centre along three axes. */
export function pointInSpace([lng, lat]: Coordinates): number[] {
  const [metres, east, north] = [EARTH_RADIUS_KM * 1000, radians(lng), radians(lat)];
  return [
    metres * Math.cos(north) * Math.cos(east),
    metres * Math.cos(north) * Math.sin(east),
    metres * Math.sin(north),
  ];
}

/** PostgreSQL's `gc_to_sec`: the metres in a straight line between two points that are so far apart over the ground. */
export const chordOf = (km: number): number => 2000 * EARTH_RADIUS_KM * Math.sin(km / (2 * EARTH_RADIUS_KM));

/** In degrees. It holds every point within `km`. */
export function boxAround([lng, lat]: Coordinates, km: number): Record<'south' | 'north' | 'west' | 'east', number> {
  const high = (km + 0.001) / radians(EARTH_RADIUS_KM);
  const wide = high / Math.cos(radians(Math.min(Math.abs(lat) + high, 89)));
  return { south: lat - high, north: lat + high, west: lng - wide, east: lng + wide };
}

const CELLS_PER_DEGREE = 100;

/** Rounds to about a kilometre: enough for a map, too coarse to find somebody's home. */
export function blurred([lng, lat]: Coordinates): Coordinates {
  const round = (degrees: number): number => Math.floor(degrees * CELLS_PER_DEGREE + 0.5) / CELLS_PER_DEGREE;
  return [round(lng), round(lat)];
}

/** All the positions that round to one: as much as is known of somebody else's home. */
export interface Cell {
  centre: Coordinates;
}

export const cellOf = (position: Coordinates): Cell => ({ centre: blurred(position) });

export function farthestCorner({ centre: [lng, lat] }: Cell, [fromLng, fromLat]: Coordinates): Coordinates {
  const half = 0.5 / CELLS_PER_DEGREE;
  return [lng + (lng < fromLng ? -half : half), lat + (lat < fromLat ? -half : half)];
}
