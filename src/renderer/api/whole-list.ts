import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CallOptions, ItemOf, ListRoute } from '#contract/client.ts';
import { type PagedRoute, readWhole } from '#contract/whole-list.ts';
import { api } from './api.ts';
import { type Behaviour, behaving } from './queries.ts';
import type { ReadRoute } from './topics.ts';

/** All of a paged list that its filter keeps short: a day's, a sale's, a package's. One that grows for ever takes a `Pager`. */
export function useWholeList<R extends PagedRoute & ListRoute & ReadRoute>(
  route: R,
  options: CallOptions<R>,
  behaviour?: Behaviour,
): UseQueryResult<ItemOf<R>[]> {
  return useQuery({
    queryKey: [route, options, 'whole'],
    queryFn: ({ signal }) => readWhole(api, route, { ...options, signal }),
    ...behaving<ItemOf<R>[]>(behaviour),
  });
}
