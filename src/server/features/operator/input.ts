import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import { MAX_COMMISSION_PERCENT } from '#domain/limits.ts';
import { readName, readWholeNumber } from '#domain/readers.ts';
import { checked, refusal } from './refusal.ts';

export const DEFAULT_LIMIT = 50;

export interface Listing {
  limit?: number;
  page?: number;
}

const limitOf = ({ limit = DEFAULT_LIMIT }: Listing): number =>
  checked('limit', readWholeNumber(String(limit), { min: 1, max: 100_000 }));

function windowOf(listing: Listing): { offset: number; limit: number } {
  const limit = limitOf(listing);
  return { limit, offset: ((listing.page ?? 1) - 1) * limit };
}

/** One page of an ordered query. Only a list that may go on is counted, and without reading its columns. */
export async function listed<Tables, From extends keyof Tables, Item>(
  query: SelectQueryBuilder<Tables, From, Item>,
  listing: Listing,
): Promise<Page<Item>> {
  const { offset, limit } = windowOf(listing);
  const items = (await query.limit(limit).offset(offset).execute()) as Item[];
  if (items.length < limit && (items.length > 0 || offset === 0)) return { items, total: offset + items.length };
  const counted = query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'));
  return { items, total: (await counted.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total };
}

/** The same, of a list that is short enough to read whole. */
export function pageOf<Item>(all: Item[], listing: Listing): Page<Item> {
  const { offset, limit } = windowOf(listing);
  return { items: all.slice(offset, offset + limit), total: all.length };
}

export const percentFrom = (min: number, percent: number): number =>
  checked('percent', readWholeNumber(String(percent), { min, max: MAX_COMMISSION_PERCENT }));

export const nameIfGiven = (field: string, typed: string | undefined): string | undefined =>
  typed === undefined ? undefined : checked(field, readName(typed));

export function someChanges<Changes extends object>(changes: Changes): Changes {
  if (Object.values(changes).every((value) => value === undefined)) throw refusal('nothingToChange');
  return changes;
}
