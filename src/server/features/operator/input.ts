import { MAX_COMMISSION_PERCENT } from '#domain/limits.ts';
import { readName, readWholeNumber } from '#domain/readers.ts';
import { checked, refusal } from './refusal.ts';

export const DEFAULT_LIMIT = 50;

export interface Listing {
  limit?: number;
}

export const limitOf = ({ limit = DEFAULT_LIMIT }: Listing): number =>
  checked('limit', readWholeNumber(String(limit), { min: 1, max: 100_000 }));

export const percentFrom = (min: number, percent: number): number =>
  checked('percent', readWholeNumber(String(percent), { min, max: MAX_COMMISSION_PERCENT }));

export const nameIfGiven = (field: string, typed: string | undefined): string | undefined =>
  typed === undefined ? undefined : checked(field, readName(typed));

export function someChanges<Changes extends object>(changes: Changes): Changes {
  if (Object.values(changes).every((value) => value === undefined)) throw refusal('nothingToChange');
  return changes;
}
