import type { UseQueryResult } from '@tanstack/react-query';
import type { Agenda, Reservation } from '#contract/models/reservation.ts';
import { dayFirst, weekOf } from '#domain/calendar.ts';
import { choreDays } from '#domain/chores.ts';
import type { Day, Month } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';

// All that the professional's agenda and a reservation's screen read.

/** The whole week, so that stepping through its days asks for nothing. */
export const useAgendaWeek = (day: Day): UseQueryResult<Agenda> => useApi('GET /agenda', { query: weekOf(day) });

export const useAgendaAround = (today: Day): UseQueryResult<Agenda> =>
  useApi('GET /agenda', { query: choreDays(today) });

export const useBookedDays = (month: Month): UseQueryResult<Day[]> =>
  useApi('GET /reservations/days', { query: { month: dayFirst(month, '-') } });

export const useReservation = (id: string): UseQueryResult<Reservation> =>
  useApi('GET /reservations/:id', { params: { id } });
