import type { Fit } from '#contract/endpoints/planning.ts';
import { type Repetition, SERIES_SESSIONS, upToKept } from '#domain/planning.ts';
import type { Reading } from '#domain/problems.ts';
import { readWholeNumber } from '#domain/readers.ts';
import type { WeekDay } from '#domain/schedule.ts';
import { isTaken } from './fits.tsx';

export const ONCE = '1';
export const BY_SESSIONS = 'sessions';

export interface RepeatValues {
  /** `ONCE`, a number of weeks, or `BY_SESSIONS`. */
  weeks: string;
  /** Null until it is typed: it follows the client's package. */
  sessions: string | null;
  weekDays: WeekDay[];
  skipsHolidays: boolean;
  skipsTimeOff: boolean;
}

export const readSessions = ({ sessions }: RepeatValues): Reading<number> =>
  readWholeNumber(sessions ?? '', SERIES_SESSIONS);

/** Undefined while the number of sessions cannot be read. */
export function repetitionOf(values: RepeatValues): (Repetition & { weekDays?: WeekDay[] }) | undefined {
  const { weeks, weekDays } = values;
  if (weeks === ONCE) return {};
  if (weeks !== BY_SESSIONS) return { weeks: Number(weeks), weekDays };
  const sessions = readSessions(values);
  return 'value' in sessions ? { sessions: sessions.value, weekDays } : undefined;
}

/** A taken date is never booked. A day off is left out of a series, unless asked for. */
export function isLeftOut(fit: Fit, { weeks, skipsHolidays, skipsTimeOff }: RepeatValues): boolean {
  const isDayOff = (skipsHolidays && fit.holiday !== null) || (skipsTimeOff && (fit.isTimeOff || fit.isBusyElsewhere));
  return isTaken(fit) || (weeks !== ONCE && isDayOff);
}

/** A series of so many sessions runs on past each date that is left out. */
export const datesOf = (fits: Fit[], values: RepeatValues): Fit[] =>
  upToKept(fits, repetitionOf(values)?.sessions ?? Infinity, (fit) => !isLeftOut(fit, values));
