import { HOLD_MINUTES, UNPAID_MINUTES_A_DAY } from './limits.ts';
import { merged } from './opening-hours.ts';
import { DAY, type Interval, MINUTE } from './time.ts';

/** Why a hold ended before its deadline, as its `cancellationReason`. */
export type HoldEnding = 'noLongerAvailable' | 'couponMoved';

/**
 * How many minutes a new hold may last, given when the customer held this professional's time without paying.
 * Holds that ran side by side count once, and minutes that turn a day old meanwhile come free.
 */
export function holdMinutesLeft(unpaid: readonly Interval[], now: number): number {
  const spans = merged(unpaid);
  const heldSince = (start: number): number =>
    spans.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, now) - Math.max(from, start)), 0);
  const fits = (length: number): boolean => heldSince(now + length - DAY) + length <= UNPAID_MINUTES_A_DAY * MINUTE;

  let minutes = HOLD_MINUTES;
  while (minutes > 0 && !fits(minutes * MINUTE)) minutes--;
  return minutes;
}
