import { type Calendar, type DirectFit, directFit, type Visit } from './availability.ts';
import type { Coordinates } from './geo.ts';
import { DURATION_MINUTES } from './limits.ts';
import { upToKept } from './planning.ts';
import type { Mode } from './reservation.ts';
import { type Day, dayOf, type DayRange, MINUTE, overlaps } from './time.ts';

export function visitOf(
  { duration, lng, lat }: { duration: number; lng: number; lat: number },
  mode: Mode,
  home?: Coordinates,
): Visit {
  return { duration, place: mode === 'store' ? [lng, lat] : home };
}

export const daysOfStarts = (starts: number[]): DayRange => ({
  firstDay: dayOf(Math.min(...starts)),
  // A late start runs into the next day.
  lastDay: dayOf(Math.max(...starts) + DURATION_MINUTES.max * MINUTE),
});

interface Fit {
  from: string;
  fit: DirectFit;
  holiday: string | null;
  isTimeOff: boolean;
  isBusyElsewhere: boolean;
  isPast: boolean;
}

/** How each start would sit in the agenda, until so many `sessions` are neither taken nor a day off. */
export function fitsIn(
  calendar: Calendar,
  holidays: readonly { day: Day; name: string }[],
  { visit, starts, sessions = Infinity }: { visit: Visit; starts: number[]; sessions?: number },
  now: number,
): Fit[] {
  function fitAt(from: number): Fit {
    const to = from + visit.duration * MINUTE;
    return {
      from: new Date(from).toISOString(),
      fit: directFit(calendar, visit, from),
      holiday: holidays.find(({ day }) => day === dayOf(from))?.name ?? null,
      isTimeOff: calendar.timeOff.some((closed) => overlaps(closed, { from, to })),
      isBusyElsewhere: (calendar.busyElsewhere ?? []).some((busy) => overlaps(busy, { from, to })),
      isPast: to <= now,
    };
  }
  return upToKept(
    starts.map(fitAt),
    sessions,
    ({ fit, holiday, isTimeOff, isBusyElsewhere }) =>
      fit !== 'overlapping' && !holiday && !isTimeOff && !isBusyElsewhere,
  );
}
