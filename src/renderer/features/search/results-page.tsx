import { plural, t } from '@lingui/core/macro';
import { lazy, type ReactNode, Suspense } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Place } from '#contract/models/site.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { useConfig } from '#renderer/api/config.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { AddressToolbar } from '#renderer/entities/place/address-toolbar.tsx';
import { servicesPath } from '#renderer/entities/place/position.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { FilterPanel } from './filter-panel.tsx';
import { FirstTimes } from './first-times.tsx';
import { FullyBooked } from './fully-booked.tsx';
import { NoResults } from './no-results.tsx';
import { ResultCard } from './result-card.tsx';
import styles from './search.module.css';
import { SEARCH_ROUTE, useFilters } from './use-filters.ts';
import { WithPosition } from './with-position.tsx';

const ResultsMap = lazy(() => import('./results-map.tsx'));

function Results({ position }: { position: Place }): ReactNode {
  const [query] = useSearchParams();
  const filters = useFilters();
  const { mode, distance, day, page } = filters;
  const { mapsBrowserKey } = useConfig();
  const categoryId = query.get('categoryId') ?? undefined;
  const tagsIds = query.get('tagsIds') ?? undefined;
  const near = [...position.coordinates, ...(mode === 'store' ? [distance] : [])].join();
  const wanted = { near, categoryId, tagsIds };
  const results = useApiList(
    SEARCH_ROUTE[mode],
    { query: { ...wanted, date: day, page, limit: PAGE_SIZE.default } },
    { keepPrevious: true },
  );

  // The names in the address are for its reader. Ours come from the catalogue, in the page's language.
  const category = useApi('GET /categories').data?.find(({ _id }) => _id === categoryId);
  const tags = useApi('GET /tags').data?.filter(({ _id }) => tagsIds?.includes(_id));
  const title = category?.name ?? t`Professionisti`;
  const total = results.data?.total;
  const isLastPage = total !== undefined && page * PAGE_SIZE.default >= total;
  const count = total !== undefined && plural(total, { one: '# professionista', other: '# professionisti' });

  const fullyBooked = day && isLastPage && <FullyBooked wanted={wanted} mode={mode} day={day} position={position} />;

  const header = (
    <Stack>
      <AddressToolbar back={servicesPath(position, categoryId)} />
      <Stack gap={1}>
        <h1>{title}</h1>
        <output className={styles.count}>
          {[count, tags?.map(({ name }) => name).join(', ')].filter(Boolean).join(' · ')}
        </output>
      </Stack>
    </Stack>
  );

  return (
    <Page title={title} header={header} width="wide">
      <div className={styles.results} data-map={mapsBrowserKey ? '' : undefined}>
        <FilterPanel filters={filters} />
        {mapsBrowserKey && (
          <section className={styles.map} aria-label={t`Mappa dei risultati`}>
            <Suspense>
              <ResultsMap apiKey={mapsBrowserKey} centre={position.coordinates} results={results.data?.items} />
            </Suspense>
          </section>
        )}
        <Stack gap={5} className={styles.list} aria-busy={results.isPlaceholderData} inert={results.isPlaceholderData}>
          {total === 0 && fullyBooked}
          <Loaded query={results} rows={5}>
            {({ items }) =>
              items.length === 0 ? (
                <NoResults filters={filters} hasTags={tagsIds !== undefined} />
              ) : (
                <Stack as="ul">
                  {items.map((result) => (
                    <li key={result._id}>
                      <ResultCard result={result} mode={mode} position={position}>
                        <FirstTimes result={result} mode={mode} />
                      </ResultCard>
                    </li>
                  ))}
                </Stack>
              )
            }
          </Loaded>
          <Pager page={page} total={total ?? 0} onChange={(next) => filters.change({ page: next })} />
          {total !== 0 && fullyBooked}
        </Stack>
      </div>
    </Page>
  );
}

export default function ResultsPage(): ReactNode {
  return <WithPosition pageTitle={t`Professionisti`}>{(position) => <Results position={position} />}</WithPosition>;
}
