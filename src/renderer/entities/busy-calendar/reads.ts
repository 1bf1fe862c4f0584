import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { BusyCalendar } from '#contract/endpoints/busy-calendars.ts';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { isOverdue } from '#domain/busy-calendars.ts';
import { MINUTE } from '#domain/time.ts';
import { useApi } from '#renderer/api/queries.ts';
import { formatDistance } from '#renderer/ui/distance.ts';

/** A reading that changes nothing sends no cue, so whoever has calendars asks for their age now and then. */
export function useBusyCalendars(): UseQueryResult<BusyCalendar[]> {
  const hasAny = Boolean(useApi('GET /busy-calendars').data?.length);
  return useApi('GET /busy-calendars', {}, { refetchInterval: hasAny && MINUTE });
}

export const useClashes = (): UseQueryResult<AgendaEntry[]> => useApi('GET /clashes');

export const calendarLabel = ({ name, host }: BusyCalendar): string => name ?? host;

export const isBehind = ({ fault, readAt }: BusyCalendar, now: number): boolean =>
  fault !== null || isOverdue(Date.parse(readAt), now);

export function ageWords({ readAt }: BusyCalendar, now: number): string {
  // The screen's clock moves in steps, and may be a little behind the server's.
  const age = formatDistance(readAt, Math.max(now, Date.parse(readAt)));
  return t`ultima lettura ${age}`;
}
