import { isDeepStrictEqual } from 'node:util';
import { checkFresh, type Fields } from '#domain/stale-fields.ts';
import { granted } from './failure.ts';

/** The `current` values must be read under a lock. */
export function refuseIfStale(current: Fields, expected: Fields | undefined, changes: Fields): void {
  granted(checkFresh(isDeepStrictEqual, current, expected, changes));
}
