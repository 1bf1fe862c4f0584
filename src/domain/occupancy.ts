import { merged } from './opening-hours.ts';
import { type Interval, MINUTE } from './time.ts';

function minutesWithin(intervals: readonly Interval[], { from, to }: Interval): number {
  const lengths = merged(intervals).map((each) => Math.min(each.to, to) - Math.max(each.from, from));
  return lengths.reduce((sum, length) => sum + Math.max(0, length), 0) / MINUTE;
}

/** An appointment outside the hours was working time too, so the booked minutes never exceed the open ones. */
export function occupancyOf(
  open: readonly Interval[],
  booked: readonly Interval[],
  span: Interval,
): { openMinutes: number; bookedMinutes: number } {
  return { openMinutes: minutesWithin([...open, ...booked], span), bookedMinutes: minutesWithin(booked, span) };
}
