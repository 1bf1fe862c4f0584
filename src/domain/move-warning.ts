import { FREE_CANCELLATION_HOURS } from './limits.ts';
import { HOUR } from './time.ts';

/** While cancelling is still free, or else in time to set out. */
const WARNING_HOURS = [FREE_CANCELLATION_HOURS + 4, 3];

/** When to warn that a move opened `now` is about to lapse. Null if its own news would be less than an hour old. */
export function lapseWarningAt(from: string, now: number): number | null {
  const warnings = WARNING_HOURS.map((hours) => Date.parse(from) - hours * HOUR);
  return warnings.find((at) => at >= now + HOUR) ?? null;
}
