import { isDeepStrictEqual } from 'node:util';
import { Failure } from './failure.ts';

type Fields = Record<string, unknown>;

/**
 * Refuses a change whose sender saw other values than the `current` ones, which must be read under a lock.
 * A field that already holds what is being sent loses nothing, and passes.
 */
export function refuseIfStale(current: Fields, expected: Fields | undefined, changes: Fields): void {
  const stale = Object.keys(expected ?? {}).filter(
    (name) => ![expected?.[name], changes[name]].some((value) => isDeepStrictEqual(value, current[name])),
  );
  if (stale.length === 0) return;
  throw new Failure(
    'changedMeanwhile',
    Object.fromEntries(stale.map((name) => [name, { problem: 'changedMeanwhile' }])),
  );
}
