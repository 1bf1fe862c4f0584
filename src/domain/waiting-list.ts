import { bookableStarts, type Calendar, earliestStart, latestStart, type Visit } from './availability.ts';
import { cellOf } from './geo.ts';
import { openWindows } from './opening-hours.ts';
import type { Mode } from './reservation.ts';
import { type Day, dayOf, MINUTE, singleDay } from './time.ts';

export const MAX_WAITS = 10;
/** How long the one who was told has before the next in line hears of the same time. */
export const HEAD_START_MINUTES = 15;

/** Why nothing could free on a day. Null if it can be waited for. */
export function waitRefusal(
  calendar: Calendar,
  { duration }: Pick<Visit, 'duration'>,
  day: Day,
  now: number,
): 'dayPassed' | 'tooFarAhead' | 'closedThatDay' | 'tooLateToWait' | null {
  if (day < dayOf(now)) return 'dayPassed';
  // The last day opens a start at a time as the clock goes, and each would look like news.
  if (day >= dayOf(latestStart(calendar, now))) return 'tooFarAhead';
  const closing = openWindows(calendar, singleDay(day)).at(-1)?.to;
  if (closing === undefined) return 'closedThatDay';
  return closing - duration * MINUTE < earliestStart(calendar, now) ? 'tooLateToWait' : null;
}

export interface Waiter {
  mode: Mode;
  visit: Visit;
  /** What was free when they joined, and has been ever since: they did not want it. */
  seenStarts: readonly number[];
  /** What was free when they were last told, and has been ever since. */
  toldStarts: readonly number[];
  offer: { from: number; at: number } | null;
}

/** What changes for one waiter. With `from`, they are to be told of that start. */
export interface Turn<Who> {
  waiter: Who;
  seenStarts: number[];
  toldStarts: number[];
  from?: number;
}

/**
 * Goes down one day's line, first come first. A time that has just been offered counts as taken for those behind,
 * so one freed hour reaches one person at a time, and two reach two.
 */
export function takeTurns<Who extends Waiter>(calendar: Calendar, day: Day, line: Who[], now: number): Turn<Who>[] {
  const range = singleDay(day);
  const busy = [...calendar.busy];
  const setAside = ({ mode, visit: { duration, place } }: Waiter, from: number): unknown =>
    busy.push({ from, to: from + duration * MINUTE, place: mode === 'home' && place ? cellOf(place) : place });
  const hasHeadStart = ({ offer }: Waiter): boolean => offer !== null && now < offer.at + HEAD_START_MINUTES * MINUTE;
  for (const waiter of line) if (waiter.offer && hasHeadStart(waiter)) setAside(waiter, waiter.offer.from);

  return line.flatMap((waiter): Turn<Who>[] => {
    const free = bookableStarts(calendar, waiter.visit, range, now);
    const seenStarts = waiter.seenStarts.filter((start) => free.includes(start));
    const toldStarts = waiter.toldStarts.filter((start) => free.includes(start));
    const isNews = (start: number): boolean => !seenStarts.includes(start) && !toldStarts.includes(start);
    const from = hasHeadStart(waiter)
      ? undefined
      : bookableStarts({ ...calendar, busy }, waiter.visit, range, now).find(isNews);
    const hasLostAny = seenStarts.length < waiter.seenStarts.length || toldStarts.length < waiter.toldStarts.length;
    if (from === undefined) return hasLostAny ? [{ waiter, seenStarts, toldStarts }] : [];
    setAside(waiter, from);
    return [{ waiter, seenStarts, toldStarts: free, from }];
  });
}
