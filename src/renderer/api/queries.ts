import { keepPreviousData, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { CallOptions, ItemOf, ListRoute, Page, ResultOf } from '#contract/client.ts';
import { api } from './api.ts';
import type { ReadRoute } from './topics.ts';

interface Behaviour {
  enabled?: boolean;
  /** Goes on showing the last answer while the next loads: for paging and filters. */
  keepPrevious?: boolean;
  refetchInterval?: number | false;
  staleTime?: number;
}

type Arguments<R extends ReadRoute> =
  object extends CallOptions<R>
    ? [options?: CallOptions<R>, behaviour?: Behaviour]
    : [options: CallOptions<R>, behaviour?: Behaviour];

/** With the signal, a read that no screen waits for any more is dropped. */
function queryOf<Data>(
  method: 'call' | 'list',
  route: ReadRoute,
  options: object = {},
  { keepPrevious, ...rest }: Behaviour = {},
): UseQueryOptions<Data> {
  // The functions below have checked the options against the route.
  const read = api[method] as unknown as (route: ReadRoute, options: object) => Promise<Data>;
  return {
    queryKey: [route, options, method],
    queryFn: ({ signal }) => read(route, { ...options, signal }),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...rest,
  };
}

/** What `useApi` reads, for a hook that chooses between routes or reads several. */
export function apiQuery<R extends ReadRoute>(
  route: R,
  ...[options, behaviour]: Arguments<R>
): UseQueryOptions<ResultOf<R>> {
  return queryOf('call', route, options, behaviour);
}

export function useApi<R extends ReadRoute>(route: R, ...rest: Arguments<R>): UseQueryResult<ResultOf<R>> {
  return useQuery(apiQuery(route, ...rest));
}

/** A page of a list, with the total. */
export function useApiList<R extends ListRoute & ReadRoute>(
  route: R,
  ...[options, behaviour]: Arguments<R>
): UseQueryResult<Page<ItemOf<R>>> {
  return useQuery(queryOf<Page<ItemOf<R>>>('list', route, options, behaviour));
}
