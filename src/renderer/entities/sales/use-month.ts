import { useSearchParams } from 'react-router-dom';
import { monthOf } from '#domain/calendar.ts';
import { isProblem } from '#domain/problems.ts';
import { readMonth } from '#domain/readers.ts';
import type { Month } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';

/** The `month` in the address, or else the current one. */
export function useMonth(): Month {
  const now = useNow();
  const reading = readMonth(useSearchParams()[0].get('month') ?? '');
  return isProblem(reading) ? monthOf(now) : reading.value;
}
