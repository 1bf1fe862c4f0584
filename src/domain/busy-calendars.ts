import { addDays } from './calendar.ts';
import { HORIZON_DAYS } from './limits.ts';
import { merged } from './opening-hours.ts';
import type { Reading } from './problems.ts';
import { boundsOf, dayOf, type Interval, MINUTE } from './time.ts';

export const MAX_BUSY_CALENDARS = 5;
export const REFRESH_MINUTES = 10;
const LONGEST_ADDRESS = 2000;

/** Why a calendar could not be read. Each is also a problem of the address's field. */
export const CALENDAR_FAULTS = [
  'addressNotPublic',
  'calendarUnreachable',
  'calendarRefused',
  'notACalendar',
  'calendarTooLarge',
] as const;
export type CalendarFault = (typeof CALENDAR_FAULTS)[number];

/** As it is pasted: wrapped by a mail, in brackets or quotes, as `webcal://`, or with no scheme. */
export function readCalendarAddress(typed: string): Reading<string> {
  if (typed.length > LONGEST_ADDRESS) return { problem: 'tooLong', limit: LONGEST_ADDRESS };
  const text = typed.replaceAll(/^[\s<"'“]+|[\s>"'”]+$|\s*\n\s*/g, '');
  if (text === '') return { problem: 'required' };
  const address = text.replace(/^webcals?:\/\/|^(?=[\w-]+(\.[\w-]+)+\/.)/i, 'https://');
  if (!/^https?:\/\//i.test(address)) return { problem: 'addressNotPublic' };
  // Not `URL.parse`, which older phones lack.
  try {
    return { value: new URL(address.replace(/#.*/, '')).href };
  } catch {
    return { problem: 'addressNotPublic' };
  }
}

/** What is kept of a calendar: the last month, and as far ahead as anybody can book or a series can run. */
export function keptSpan(now: number): Interval {
  const today = dayOf(now);
  return boundsOf({ firstDay: addDays(today, -31), lastDay: addDays(today, HORIZON_DAYS.max + 42) });
}

export const isOverdue = (readAt: number, now: number): boolean => now - readAt > 2 * REFRESH_MINUTES * MINUTE;

/** One occurrence of an event in somebody's other calendar. */
export interface Occurrence extends Interval {
  isRecurring: boolean;
  /** The reservation that the event's UID or link names, if it came from Premura. */
  reservationId?: string;
}

const FEWEST_COPIES = 3;

const timesOf = ({ from, to }: Interval): string => `${from} ${to}`;

/**
 * A calendar may hold copies of the professional's own appointments, which must not clash with themselves. A copy names
 * one of `ownIds`. Some programs drop that: one event at the very time of an appointment may be a real clash, but a
 * calendar that has most of the coming appointments to the minute mirrors the agenda.
 */
export function withoutCopies(
  occurrences: readonly Occurrence[],
  { ownIds, appointments }: { ownIds: ReadonlySet<string>; appointments: readonly Interval[] },
  now: number,
): { times: Interval[]; copies: number } {
  const foreign = occurrences.filter(({ reservationId = '' }) => !ownIds.has(reservationId));
  const singles = new Set(foreign.filter(({ isRecurring }) => !isRecurring).map(timesOf));
  const coming = appointments.filter(({ to }) => to > now);
  const matched = coming.filter((appointment) => singles.has(timesOf(appointment))).length;
  const mirrored = new Set(matched >= FEWEST_COPIES && matched * 2 > coming.length ? appointments.map(timesOf) : []);
  const busy = foreign.filter((each) => each.isRecurring || !mirrored.has(timesOf(each)));
  return { times: merged(busy), copies: occurrences.length - busy.length };
}
