import { DURATION_MINUTES } from './limits.ts';
import type { Reading } from './problems.ts';

const MINUTES = /^(\d+)(?:m|min|mins|minuti|minutes|['’′])?$/;
const HOURS = /^(\d+(?:[.,](?:5|25|75))?)(?:h|ora|ore|hours?)$/;
/** "1.30" is an hour and a half, as on a clock. */
const HOURS_AND_MINUTES =
  /^(\d+)(?:[:.,](?=\d\d)|(?:h|ora|ore|hours?)(?:e|and)?)([0-5]?\d)(?:h|m|min|mins|minuti|minutes|['’′])?$/;

function minutesIn(text: string): number | undefined {
  const [, minutes] = MINUTES.exec(text) ?? [];
  if (minutes) return Number(minutes);
  const [, hours, rest = 0] = HOURS.exec(text) ?? HOURS_AND_MINUTES.exec(text) ?? [];
  return hours ? Number(hours.replace(',', '.')) * 60 + Number(rest) : undefined;
}

/** Minutes, from "50", "50 min", "1h30", "1:30" or "1,5 ore". */
export function readDuration(typed: string): Reading<number> {
  if (typed.trim() === '') return { problem: 'required' };
  // A space between two numbers stays, so that "1 30" is not read as 130.
  const value = minutesIn(
    typed
      .toLowerCase()
      .replaceAll(/\s+/g, ' ')
      .replaceAll(/(?<!\d) | (?!\d)|\.$/g, ''),
  );
  if (value === undefined) return { problem: 'durationUnreadable' };
  const { min, max, step } = DURATION_MINUTES;
  if (value < min || value > max) return { problem: 'durationRange' };
  return value % step === 0 ? { value } : { problem: 'notAStep', limit: step };
}
