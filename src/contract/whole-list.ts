import { PAGE_SIZE } from '#domain/limits.ts';
import type { Route } from './api.ts';
import type { ApiClient, CallOptions, ItemOf, ListRoute, Page, QueryOf } from './client.ts';

/** The routes that answer one page at a time. */
export type PagedRoute = { [R in Route]: 'page' extends keyof QueryOf<R> ? R : never }[Route];

/** Every page of a list, one after the other. */
export async function readWhole<R extends PagedRoute & ListRoute>(
  client: Pick<ApiClient, 'list'>,
  route: R,
  options: CallOptions<R>,
): Promise<ItemOf<R>[]> {
  // Every such route takes these two beside its own query.
  const list = client.list as unknown as (route: R, options: object) => Promise<Page<ItemOf<R>>>;
  const { query } = options as { query?: object };
  // An item added meanwhile pushes another on to the next page, where it comes a second time.
  const items = new Map<string, ItemOf<R>>();
  for (let page = 1; ; page++) {
    const answer = await list(route, { ...options, query: { ...query, page, limit: PAGE_SIZE.max } });
    for (const item of answer.items) items.set((item as { _id?: string })._id ?? String(items.size), item);
    if (answer.items.length < PAGE_SIZE.max || page * PAGE_SIZE.max >= answer.total) return [...items.values()];
  }
}
