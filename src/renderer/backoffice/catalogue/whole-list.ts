import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ItemOf } from '#contract/client.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { api } from '#renderer/api/api.ts';

type CatalogueRoute = `GET /backoffice/${'categories' | 'tags' | 'commissions'}`;

/** Every page of a list: the catalogue's screens look rows up in it, so they cannot page. */
export function useWholeList<R extends CatalogueRoute>(
  route: R,
  filter: { categoryId?: string } = {},
): UseQueryResult<ItemOf<R>[]> {
  return useQuery({
    queryKey: [route, filter, 'whole'],
    async queryFn({ signal }) {
      const rows: unknown[] = [];
      for (let page = 1; ; page++) {
        const query = { ...filter, page, limit: PAGE_SIZE.max };
        const { items, total } = await api.list<CatalogueRoute>(route, { query, signal });
        rows.push(...items);
        if (page * PAGE_SIZE.max >= total) return rows as ItemOf<R>[];
      }
    },
  });
}
