import type { Api } from '#contract/api.ts';
import type { ItemOf, ListRoute, Page } from '#contract/client.ts';
import type { CopiedRoute } from '#contract/desk/reads.ts';
import type { Parsed } from '#contract/endpoint.ts';
import { type Paging, windowOf } from '#domain/paging.ts';
import type { Shop } from '#main/desk/shop.ts';

export interface Asked<Query = unknown> {
  shop: Shop;
  now: number;
  /** The route's `:id`. */
  id: string;
  query: Query;
}

type Answer<R extends CopiedRoute> = R extends ListRoute ? ItemOf<R>[] | Page<ItemOf<R>> : ItemOf<R>;

/** Each answers what the server would, or undefined where the copy cannot tell or the server would refuse. */
export type Readers = { [R in CopiedRoute]: (asked: Asked<Parsed<Api[R], 'query'>>) => Answer<R> | undefined };

export function pageOf<Item>(all: Item[], paging: Paging): Page<Item> {
  const { offset, limit } = windowOf(paging);
  return { items: all.slice(offset, offset + limit), total: all.length };
}
