import type { Reservation } from '#contract/models/reservation.ts';
import type { Interval } from '#domain/time.ts';
import type { Shop } from './shop.ts';

/** By code unit, as the server's ids and folded names sort. Instants in ISO form sort so too. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** By start. */
export function reservationsWhere({ visits }: Shop, isWanted: (reservation: Reservation) => boolean): Reservation[] {
  const found: Reservation[] = [];
  for (const { reservation } of visits.values()) if (isWanted(reservation)) found.push(reservation);
  return found.toSorted((a, b) => byText(a.from, b.from) || byText(a._id, b._id));
}

/** Later years are written with a sign, and would not sort as text. */
const LAST_INSTANT = Date.UTC(9999, 11, 31);

export function startingIn(shop: Shop, { from, to }: Interval): Reservation[] {
  const iso = (instant: number): string => new Date(Math.min(instant, LAST_INSTANT)).toISOString();
  const [first, last] = [iso(from), iso(to)];
  return reservationsWhere(shop, (reservation) => reservation.from >= first && reservation.from < last);
}

/** What is still to be done of a booking's series, after it. */
export function laterInSeries(shop: Shop, first: Reservation): Reservation[] {
  const isLater = ({ seriesId, state, from }: Reservation): boolean =>
    seriesId === first.seriesId && state === 'confirmed' && from > first.from;
  return first.seriesId ? reservationsWhere(shop, isLater) : [];
}
