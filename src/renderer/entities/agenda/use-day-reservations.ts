import type { UseQueryResult } from '@tanstack/react-query';
import type { Reservation } from '#contract/models/reservation.ts';
import { type Day, singleDay } from '#domain/time.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { salesPeriod } from '#renderer/entities/sales/period.ts';

/** Asked as the desktop's cache can answer it. */
export function useDayReservations(day: Day): UseQueryResult<Reservation[]> {
  const { from, to } = salesPeriod(singleDay(day));
  return useWholeList('GET /reservations', {
    query: { 'from.$gte': from, 'to.$lte': to, sort: 'from' },
  });
}
