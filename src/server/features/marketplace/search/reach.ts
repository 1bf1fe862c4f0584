import { type RawBuilder, sql } from 'kysely';
import { boxAround, chordOf, pointInSpace } from '#domain/geo.ts';
import { HOME_RANGE_KM } from '#domain/limits.ts';
import type { Mode } from '#domain/reservation.ts';
import type { Area } from './criteria.ts';
import { unseen } from './holding.ts';

// All over `search_entries as p`, which hold the public position alone.

const SELLS: Record<Mode, RawBuilder<boolean>> = { store: sql`p.has_shop`, home: sql`p.reach > 0` };

/** A chord, which orders as the great-circle distance does. */
export const distanceFrom = ({ centre }: Area): RawBuilder<number> =>
  sql`cube_distance(p.position, ${`(${pointInSpace(centre).join()})`}::cube)`;

/** They can be booked at this kind of place, somewhere in the area. */
export function servesAt(mode: Mode, area: Area | null): RawBuilder<boolean> {
  if (!area) return sql`(${SELLS[mode]})`;
  return sql`(${SELLS[mode]} and ${distanceFrom(area)} <= ${mode === 'store' ? chordOf(area.km) : sql`p.reach`})`;
}

/** Most go no further than this, and are found with the shops. The others' index names this figure too. */
const SHORT_RANGE_KM = 15;

const isWithin = (column: RawBuilder<unknown>, from: number, to: number): RawBuilder<boolean> =>
  sql`${column} between ${unseen(from, 'float8')} and ${unseen(to, 'float8')}`;

/** A band is a tenth of a degree of latitude. */
function bandsBetween(south: number, north: number): number[] {
  const first = Math.floor(south * 10);
  return Array.from({ length: Math.floor(north * 10) - first + 1 }, (_, step) => first + step);
}

/** Lets the indexes find candidates, who must also be `isOfCategory`. It passes more than `servesAt` does. */
export function mayServe(
  modes: readonly Mode[],
  area: Area | null,
  isOfCategory: RawBuilder<boolean>,
): RawBuilder<boolean> {
  if (!area) return isOfCategory;
  const near = boxAround(area.centre, Math.max(...modes.map((mode) => (mode === 'store' ? area.km : SHORT_RANGE_KM))));
  const isNear = sql<boolean>`${isOfCategory} and p.band = any(${unseen(bandsBetween(near.south, near.north), 'int[]')})
    and ${isWithin(sql`p.lat`, near.south, near.north)} and ${isWithin(sql`p.lng`, near.west, near.east)}`;
  if (!modes.includes('home')) return isNear;
  const [[lng, lat], far] = [area.centre, boxAround(area.centre, HOME_RANGE_KM.max)];
  return sql`(${isNear} or ${isOfCategory} and p.range > ${sql.lit(SHORT_RANGE_KM)} and p.reach > 0
    and ${isWithin(sql`p.lat`, far.south, far.north)} and ${lat} between p.south and p.north and ${lng} between p.west and p.east)`;
}
