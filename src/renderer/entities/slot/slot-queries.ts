import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { QueryOf } from '#contract/client.ts';
import type { Slot } from '#contract/models/reservation.ts';
import { dayFirst } from '#domain/calendar.ts';
import { type Day, MINUTE, type Month } from '#domain/time.ts';
import { apiQuery } from '#renderer/api/queries.ts';

/** The free starts of a service, or those to which a reservation could move. */
export type SlotSource =
  | { professionalId: string; query: QueryOf<'GET /reservations/professional/:id/first'> }
  | { reservationId: string };

export function useFreeDays(source: SlotSource, shown: Month): UseQueryResult<Day[]> {
  const month = dayFirst(shown, '-');
  return useQuery(
    'reservationId' in source
      ? apiQuery('GET /reservations/:id/move/month/:month', { params: { id: source.reservationId, month } })
      : apiQuery('GET /reservations/professional/:id/month/:month', {
          params: { id: source.professionalId, month },
          query: source.query,
        }),
  );
}

export function useFreeSlots(source: SlotSource, shown: Day): UseQueryResult<Slot[]> {
  const day = dayFirst(shown, '-');
  return useQuery({
    ...('reservationId' in source
      ? apiQuery('GET /reservations/:id/move/day/:day', { params: { id: source.reservationId, day } })
      : apiQuery('GET /reservations/professional/:id/day/:day', {
          params: { id: source.professionalId, day },
          query: source.query,
        })),
    // Other people's bookings send no live event.
    refetchInterval: MINUTE,
  });
}
