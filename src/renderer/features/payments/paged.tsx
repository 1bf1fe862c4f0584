import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { Page } from '#contract/client.ts';
import * as pages from '#domain/pages.ts';
import { LinkList } from '#renderer/ui/link-list.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

export function usePage(): number {
  const [query] = useQueryState();
  return Math.max(1, Number.parseInt(query.get('page') ?? '') || 1);
}

interface PagedProps<Item> {
  query: UseQueryResult<Page<Item>>;
  empty: ReactNode;
  row: (item: Item, index: number) => ReactNode;
}

export function Paged<Item>({ query, empty, row }: PagedProps<Item>): ReactNode {
  const [search, change] = useQueryState();
  const page = usePage();
  return (
    <Loaded query={query}>
      {({ items, total }) => {
        // The last page empties as its money is sent.
        if (items.length === 0 && page > 1 && !query.isPlaceholderData) {
          return <Navigate to={withQuery(pages.payments, { list: search.get('list') })} replace />;
        }
        return total === 0 ? (
          empty
        ) : (
          <>
            <LinkList>{items.map(row)}</LinkList>
            <Pager isInSection page={page} total={total} onChange={(next) => change({ page: next })} />
          </>
        );
      }}
    </Loaded>
  );
}
