import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Page } from '#contract/client.ts';
import { isProblem } from '#domain/problems.ts';
import { readWholeNumber } from '#domain/readers.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { Items } from './items.tsx';

/** A list that shares its screen is short, so as not to bury those after it. */
const rowsOf = (name: string): number => (name === 'page' ? 25 : 8);

/** A screen with several lists names each one's page. Read with `keepPrevious`, or the pager loses the focus as it turns. */
export function usePaging(name = 'page'): { page: number; limit: number } {
  const reading = readWholeNumber(useQueryState()[0].get(name) ?? '', { min: 1, max: 100_000 });
  return { page: isProblem(reading) ? 1 : reading.value, limit: rowsOf(name) };
}

interface PagedProps<Item> {
  query: UseQueryResult<Page<Item>>;
  name?: string;
  empty: ReactNode;
  children: (item: Item, index: number) => ReactNode;
}

/** A list's rows and pager, or that it is loading, empty or failed. */
export function Paged<Item>({ query, name = 'page', empty, children }: PagedProps<Item>): ReactNode {
  const [, change] = useQueryState();
  const { page, limit } = usePaging(name);
  // The last row of the last page has been dealt with.
  const isPastTheEnd = page > 1 && query.data?.items.length === 0;
  useEffect(() => {
    if (isPastTheEnd) change({ [name]: undefined });
  });
  return (
    <Loaded query={query}>
      {({ items, total }) =>
        items.length === 0 ? (
          empty
        ) : (
          <>
            <Items>{items.map(children)}</Items>
            <Pager
              page={page}
              total={total}
              size={limit}
              isInSection={name !== 'page'}
              onChange={(next) => change({ [name]: next })}
            />
          </>
        )
      }
    </Loaded>
  );
}

type Choices<Value> = [first: [Value, string], ...others: [Value, string][]];

/** The choice that the address names under `show`, or else the first, and the chips that change it. */
export function useFilter<Value extends string>(choices: Choices<Value>): [chosen: Value, chips: ReactNode] {
  const [query, change] = useQueryState();
  const [chosen] = choices.find(([value]) => value === query.get('show')) ?? choices[0];
  const chips = (
    <Row gap={2}>
      {choices.map(([value, label]) => (
        <Chip key={value} pressed={value === chosen} onClick={() => change({ show: value, page: undefined })}>
          {label}
        </Chip>
      ))}
    </Row>
  );
  return [chosen, chips];
}
