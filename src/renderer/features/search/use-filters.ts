import { SHOP_DISTANCE_KM } from '#domain/limits.ts';
import { isProblem } from '#domain/problems.ts';
import { readWholeNumber } from '#domain/readers.ts';
import type { Mode } from '#domain/reservation.ts';
import { type Day, dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

export const SEARCH_ROUTE = { store: 'GET /professional-datas/shops', home: 'GET /professional-datas' } as const;

export interface Filters {
  mode: Mode;
  distance: number;
  day: Day | undefined;
  page: number;
  /** A change of filter goes back to the first page. */
  change: (changes: {
    reservationMode?: Mode;
    distance?: number;
    day?: string;
    page?: number;
    tagsIds?: undefined;
    tagName?: undefined;
  }) => void;
}

function wholeNumber(text: string | null, bounds: { min: number; max: number; default: number }): number {
  const reading = readWholeNumber(text ?? '', bounds);
  return isProblem(reading) ? bounds.default : reading.value;
}

export function useFilters(): Filters {
  const [query, setQuery] = useQueryState();
  const today = dayOf(useNow());
  const day = queryDay(query.get('day'));
  return {
    mode: query.get('reservationMode') === 'home' ? 'home' : 'store',
    distance: wholeNumber(query.get('distance'), SHOP_DISTANCE_KM),
    day: day && day >= today ? day : undefined,
    page: wholeNumber(query.get('page'), { min: 1, max: 100_000, default: 1 }),
    change: (changes) => setQuery({ page: undefined, ...changes }),
  };
}
