import { tzOffset } from '@date-fns/tz/tzOffset';
import { millisecondsInDay, millisecondsInHour, millisecondsInMinute } from 'date-fns/constants';

// Where days and times fall in Rome. This is the slot loop's arithmetic: a search places thousands of windows, and a
// `TZDate` asks Intl at every step, so it keeps to plain numbers. Anything else about days belongs in `calendar.ts`.

export const TIME_ZONE = 'Europe/Rome';
/** Elapsed time, as deadlines count it. A day of the calendar has 23 or 25 hours when the clocks change. */
export const DAY: number = millisecondsInDay;
export const HOUR: number = millisecondsInHour;
export const MINUTE: number = millisecondsInMinute;
export const GRID_MINUTES = 15;

/** A calendar day in Rome, `yyyy-MM-dd`. Days compare and sort as text. */
export type Day = string;
/** A calendar month in Rome, `yyyy-MM`. */
export type Month = string;

/** Half-open, in milliseconds since the epoch. */
export interface Interval {
  from: number;
  to: number;
}

export const overlaps = (a: Interval, b: Interval): boolean => a.from < b.to && b.from < a.to;

export const isOnGrid = (instant: number): boolean => instant % (GRID_MINUTES * MINUTE) === 0;

// Asking Intl costs more than slicing a whole month into slots, so each midnight is asked once.
const offsetsAtUtcMidnight = new Map<number, number>();
const lookUpOffset = (instant: number): number => tzOffset(TIME_ZONE, new Date(instant)) * MINUTE;

function offsetAtUtcMidnight(dayNumber: number): number {
  let offset = offsetsAtUtcMidnight.get(dayNumber);
  if (offset === undefined) offsetsAtUtcMidnight.set(dayNumber, (offset = lookUpOffset(dayNumber * DAY)));
  return offset;
}

function offsetAt(instant: number): number {
  const dayNumber = Math.floor(instant / DAY);
  const offset = offsetAtUtcMidnight(dayNumber);
  return offset === offsetAtUtcMidnight(dayNumber + 1) ? offset : lookUpOffset(instant);
}

/** Days since 1970, for loops that must not parse dates. */
export const dayNumberOf = (day: Day): number => Date.parse(day) / DAY;
const twoDigits = (number: number): string => String(number).padStart(2, '0');

const YEAR_10000 = 253_402_300_800_000;
const MOST_WRITTEN_DAYS = 2000;
const writtenDays = new Map<number, Day>();

/** Remembered, since writing a date is slow and the same few are written all day. */
export function dayFromNumber(dayNumber: number): Day {
  let day = writtenDays.get(dayNumber);
  if (!day) {
    if (writtenDays.size >= MOST_WRITTEN_DAYS) writtenDays.clear();
    writtenDays.set(dayNumber, (day = new Date(dayNumber * DAY).toISOString().slice(0, 10)));
  }
  return day;
}

/** As `toISOString`, and several times quicker for a whole minute of the years that have four digits. */
export function isoOf(instant: number): string {
  if (instant % MINUTE !== 0 || instant < 0 || instant >= YEAR_10000) return new Date(instant).toISOString();
  return `${dayFromNumber(Math.floor(instant / DAY))}T${timeOf((instant % DAY) / MINUTE)}:00.000Z`;
}

export const dayNumberAt = (instant: number): number => Math.floor((instant + offsetAt(instant)) / DAY);

/** A time that the clocks skip becomes 03:00; one that they repeat is its first pass. */
export function instantOn(dayNumber: number, minutes: number): number {
  const wall = dayNumber * DAY + minutes * MINUTE;
  const before = offsetAtUtcMidnight(dayNumber - 1);
  const after = offsetAtUtcMidnight(dayNumber + 2);
  if (before === after || offsetAt(wall - before) === before) return wall - before;
  if (offsetAt(wall - after) === after) return wall - after;
  return Math.floor((wall - before) / HOUR) * HOUR;
}

/** `minutes` counts on the wall clock from midnight: 1440 is 24:00. */
export const instantOf = (day: Day, minutes = 0): number => instantOn(dayNumberOf(day), minutes);
export const dayOf = (instant: number): Day => dayFromNumber(dayNumberAt(instant));
export const wallMinutesOf = (instant: number): number => Math.floor(((instant + offsetAt(instant)) % DAY) / MINUTE);

/** 0 is Monday. */
export const weekDayIndex = (dayNumber: number): number => (dayNumber + 3) % 7;

/** Both ends included. */
export interface DayRange {
  firstDay: Day;
  lastDay: Day;
}

export const singleDay = (day: Day): DayRange => ({ firstDay: day, lastDay: day });

export function boundsOf({ firstDay, lastDay }: DayRange): Interval {
  return { from: instantOf(firstDay), to: instantOf(lastDay, 24 * 60) };
}

/** On the night the clocks go back, 02:00 to 03:00 passes twice: which pass is this? */
export function repeatedHourPass(instant: number): 'first' | 'second' | null {
  const offset = offsetAt(instant);
  if (offsetAt(instant + HOUR) < offset) return 'first';
  return offsetAt(instant - HOUR) > offset ? 'second' : null;
}

/** `HH:mm` to minutes from midnight. */
export const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export function timeOf(minutes: number): string {
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}
