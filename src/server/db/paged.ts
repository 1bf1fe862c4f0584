import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import { type Paging, windowOf } from '#domain/paging.ts';

/** One page of an ordered query, with the total across all pages. */
export async function paged<Tables, From extends keyof Tables, Item>(
  query: SelectQueryBuilder<Tables, From, Item>,
  paging: Paging,
): Promise<Page<Item>> {
  const { offset, limit } = windowOf(paging);
  const counted = query.select(sql<number>`count(*) over ()`.as('matches')).$castTo<Item & { matches: number }>();
  const items = (await counted.limit(limit).offset(offset).execute()) as (Item & { matches: number })[];
  // A page past the end has no row to carry the total.
  const [first] = items.length > 0 || offset === 0 ? items : ((await counted.limit(1).execute()) as typeof items);
  return { items, total: first?.matches ?? 0 };
}

/** A pattern for ILIKE in which the user's `%` and `_` stay plain characters. */
export const containing = (text: string): string => `%${text.replaceAll(/[\\%_]/g, String.raw`\$&`)}%`;
