import type { Cell, Coordinates } from './geo.ts';
import { isWithinHours, merged, type OpeningHours, openingTimes, openWindows, subtract } from './opening-hours.ts';
import type { StartInterval } from './schedule.ts';
import {
  DAY,
  type Day,
  dayFromNumber,
  dayNumberAt,
  dayOf,
  type DayRange,
  GRID_MINUTES,
  type Interval,
  isOnGrid,
  MINUTE,
  overlaps,
  singleDay,
} from './time.ts';
import { journeyMinutes, type TravelMode } from './travel.ts';

export interface Busy extends Interval {
  place?: Coordinates | Cell | null;
}

/** All that decides when one professional can be booked. */
export interface Calendar extends OpeningHours {
  cooldownPeriod: number;
  /** Without it, every quarter of an hour. */
  startInterval?: StartInterval;
  minNoticeMinutes: number;
  horizonDays: number;
  travelMode: TravelMode | null;
  /** Live reservations, without the one that is being moved. */
  busy: readonly Busy[];
}

export interface Visit {
  duration: number;
  place?: Coordinates | null;
}

const STEP = GRID_MINUTES * MINUTE;

/** Each reservation with the gap that it needs from this visit, on both sides. */
function blockedFor(calendar: Calendar, visit: Visit): Interval[] {
  return calendar.busy.map(({ from, to, place }) => {
    const gap = Math.max(calendar.cooldownPeriod, journeyMinutes(calendar.travelMode, place, visit.place)) * MINUTE;
    return { from: from - gap, to: to + gap };
  });
}

export const earliestStart = (calendar: Calendar, now: number): number => now + calendar.minNoticeMinutes * MINUTE;
export const latestStart = (calendar: Pick<Calendar, 'horizonDays'>, now: number): number =>
  now + calendar.horizonDays * DAY;

/** Starts count from the opening, so a day from 09:30 offers 09:30 and 10:30, whatever has been booked in it. */
function onInterval(calendar: Calendar, range: DayRange, starts: number[]): number[] {
  const { startInterval = GRID_MINUTES } = calendar;
  if (startInterval === GRID_MINUTES) return starts;
  const openings = openingTimes(calendar, range);
  return starts.filter((start) => {
    const opening = openings.findLast((each) => each <= start) ?? start;
    return (start - Math.ceil(opening / STEP) * STEP) % (startInterval * MINUTE) === 0;
  });
}

/** The one answer to "when can this be booked?": lists, search, booking and moves all come here. */
export function bookableStarts(calendar: Calendar, visit: Visit, range: DayRange, now: number): number[] {
  const earliest = earliestStart(calendar, now);
  const latest = latestStart(calendar, now);
  const starts: number[] = [];
  for (const free of subtract(openWindows(calendar, range), merged(blockedFor(calendar, visit)))) {
    const last = Math.min(free.to - visit.duration * MINUTE, latest);
    for (let start = Math.ceil(Math.max(free.from, earliest) / STEP) * STEP; start <= last; start += STEP) {
      starts.push(start);
    }
  }
  return onInterval(calendar, range, starts);
}

export function bookableDays(calendar: Calendar, visit: Visit, range: DayRange, now: number): Day[] {
  return Array.from(new Set(bookableStarts(calendar, visit, range, now).map(dayNumberAt)), dayFromNumber);
}

export type StartRefusal =
  | 'offGrid'
  | 'offInterval'
  | 'tooSoon'
  | 'tooFarAhead'
  | 'outsideHours'
  | 'overlappingReservation';

/** Null for a bookable start. `bookableStarts` decides; the rest only finds the words for its no. */
export function startRefusal(calendar: Calendar, visit: Visit, from: number, now: number): StartRefusal | null {
  const day = singleDay(dayOf(from));
  if (bookableStarts(calendar, visit, day, now).includes(from)) return null;
  if (!isOnGrid(from)) return 'offGrid';
  if (from < earliestStart(calendar, now)) return 'tooSoon';
  if (from > latestStart(calendar, now)) return 'tooFarAhead';
  if (!isWithinHours(calendar, { from, to: from + visit.duration * MINUTE })) return 'outsideHours';
  return onInterval(calendar, day, [from]).length > 0 ? 'overlappingReservation' : 'offInterval';
}

export const DIRECT_FITS = ['free', 'outsideHours', 'tooClose', 'overlapping'] as const;
export type DirectFit = (typeof DIRECT_FITS)[number];

export const isTaken = ({ busy }: Calendar, wanted: Interval): boolean => busy.some((each) => overlaps(each, wanted));

/** How a booking made by the professional sits in their day. Only `overlapping` forbids it; the others warn. */
export function directFit(calendar: Calendar, visit: Visit, from: number): DirectFit {
  const wanted = { from, to: from + visit.duration * MINUTE };
  if (isTaken(calendar, wanted)) return 'overlapping';
  if (!isWithinHours(calendar, wanted)) return 'outsideHours';
  return blockedFor(calendar, visit).some((blocked) => overlaps(blocked, wanted)) ? 'tooClose' : 'free';
}
