import { keepPreviousData, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { CallOptions, ItemOf, ListRoute, Page, ResultOf } from '#contract/client.ts';
import type { PagedRoute } from '#contract/whole-list.ts';
import { api } from './api.ts';
import type { ReadRoute } from './topics.ts';

export interface Behaviour {
  enabled?: boolean;
  /** Goes on showing the last answer while the next loads: for paging and filters. */
  keepPrevious?: boolean;
  refetchInterval?: number | false;
  staleTime?: number;
}

/** A paged list would end silently after its first page, so a read names the page or how many it wants, or uses `useWholeList`. */
interface Window {
  query: { page: number } | { limit: number };
}

/** It takes a search's whole query, and is no list. */
type Unpaged = 'GET /search/alternatives';

type Arguments<R extends ReadRoute> = [R] extends [Exclude<PagedRoute, Unpaged>]
  ? [options: CallOptions<R> & Window, behaviour?: Behaviour]
  : object extends CallOptions<R>
    ? [options?: CallOptions<R>, behaviour?: Behaviour]
    : [options: CallOptions<R>, behaviour?: Behaviour];

export function behaving<Data>({ keepPrevious, ...rest }: Behaviour = {}): Partial<UseQueryOptions<Data>> {
  return { placeholderData: keepPrevious ? keepPreviousData : undefined, ...rest };
}

/** With the signal, a read that no screen waits for any more is dropped. */
function queryOf<Data>(
  method: 'call' | 'list',
  route: ReadRoute,
  options: object = {},
  behaviour?: Behaviour,
): UseQueryOptions<Data> {
  // The functions below have checked the options against the route.
  const read = api[method] as unknown as (route: ReadRoute, options: object) => Promise<Data>;
  return {
    queryKey: [route, options, method],
    queryFn: ({ signal }) => read(route, { ...options, signal }),
    ...behaving<Data>(behaviour),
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

export function apiListQuery<R extends ListRoute & ReadRoute>(
  route: R,
  ...[options, behaviour]: Arguments<R>
): UseQueryOptions<Page<ItemOf<R>>> {
  return queryOf('list', route, options, behaviour);
}

/** A page of a list, with the total. */
export function useApiList<R extends ListRoute & ReadRoute>(
  route: R,
  ...rest: Arguments<R>
): UseQueryResult<Page<ItemOf<R>>> {
  return useQuery(apiListQuery(route, ...rest));
}
