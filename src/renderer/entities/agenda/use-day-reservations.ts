import type { UseQueryResult } from '@tanstack/react-query';
import type { Reservation } from '#contract/models/reservation.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { type Day, singleDay } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';
import { salesPeriod } from '#renderer/entities/sales/period.ts';

/** Asked as the desktop's cache can answer it. */
export function useDayReservations(day: Day): UseQueryResult<Reservation[]> {
  const { from, to } = salesPeriod(singleDay(day));
  return useApi('GET /reservations', {
    query: { 'from.$gte': from, 'to.$lte': to, sort: 'from', limit: PAGE_SIZE.max },
  });
}
