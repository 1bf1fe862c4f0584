import { refuse, type Ruling } from './ruling.ts';

export type Fields = Record<string, unknown>;

/**
 * Refuses a change whose sender saw other values than the `current` ones. A field that already holds what is being
 * sent loses nothing, and passes. `isEqual` is Node's `isDeepStrictEqual`.
 */
export function checkFresh(
  isEqual: (one: unknown, other: unknown) => boolean,
  current: Fields,
  expected: Fields | undefined,
  changes: Fields,
): Ruling<null, 'changedMeanwhile'> {
  const stale = Object.keys(expected ?? {}).filter(
    (name) => ![expected?.[name], changes[name]].some((value) => isEqual(value, current[name])),
  );
  if (stale.length === 0) return null;
  return refuse('changedMeanwhile', Object.fromEntries(stale.map((name) => [name, { problem: 'changedMeanwhile' }])));
}
