import { t } from '@lingui/core/macro';
import { lazy, type ReactNode, Suspense, useRef } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { Place } from '#contract/models/site.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { useConfig } from '#renderer/api/config.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { Emergency, NoDiagnosis } from '#renderer/entities/suggestion/emergency.tsx';
import { useAnswer } from '#renderer/entities/suggestion/use-suggestions.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { FilterPanel } from './filter-panel.tsx';
import { FirstTimes } from './first-times.tsx';
import { FullyBooked } from './fully-booked.tsx';
import { meansNothing, NoResults } from './no-results.tsx';
import { Ranking } from './ranking.tsx';
import { ResultCard } from './result-card.tsx';
import { ResultsHeading } from './results-heading.tsx';
import { SearchBar } from './search-bar.tsx';
import styles from './search.module.css';
import { type Filters, useFilters, wordsIn } from './use-filters.ts';
import { WithPosition } from './with-position.tsx';

const ResultsMap = lazy(() => import('./results-map.tsx'));

function Results({ position }: { position: Place | null }): ReactNode {
  const filters = useFilters(position);
  const { q, categoryId, day, sort, page, wanted } = filters;
  const { mapsBrowserKey } = useConfig();
  const results = useApiList(
    'GET /search',
    { query: { ...wanted, sort, page, limit: PAGE_SIZE.default } },
    { keepPrevious: true },
  );
  const { data: meaning, isError: isMeaningUnknown } = useAnswer(q);
  const needs = meaning?.needs ?? [];

  // The names in the address are for its reader. Ours come from the catalogue, in the page's language.
  const category = useApi('GET /categories').data?.find(({ _id }) => _id === categoryId);
  const title = category?.name ?? t`Professionisti`;
  const total = results.data?.total;
  const isLastPage = total !== undefined && page * PAGE_SIZE.default >= total;
  const fullyBooked = day && isLastPage && (
    <FullyBooked filters={filters} day={day} position={position} needs={needs} />
  );
  // No filter would find anybody, and on a phone they would hide the words that say so.
  const isHopeless = total === 0 && meansNothing(meaning) && !filters.isNarrowed;
  const hasMap = mapsBrowserKey && position && !isHopeless;

  // Words that we do not know may still be an emergency.
  const isUnread = isMeaningUnknown || (meansNothing(meaning) && !meaning?.emergency);

  const list = useRef<HTMLDivElement>(null);
  // The button that asks goes away with the list, and would take the keyboard's place with it.
  const changeFromList: Filters['change'] = (changes) => {
    list.current?.focus({ preventScroll: true });
    filters.change(changes);
  };

  const header = (
    <Stack>
      <SearchBar filters={filters} />
      {meaning?.emergency && <Emergency kind={meaning.emergency} />}
      <ResultsHeading title={title} total={total} needs={needs} filters={filters} />
    </Stack>
  );

  // The browser's history keeps titles, so one says nothing of what was typed.
  return (
    <Page title={q ? t`Professionisti` : title} header={header} width="wide">
      <div
        className={styles.results}
        data-map={hasMap ? '' : undefined}
        data-unfiltered={position && !isHopeless ? undefined : ''}
      >
        {position && !isHopeless && <FilterPanel filters={filters} />}
        {!position && !isHopeless && (
          <Notice>{t`Scrivi qui sopra dove cerchi, per vedere chi è vicino a te e scegliere giorno e ora.`}</Notice>
        )}
        {hasMap && (
          <section className={styles.map} aria-label={t`Mappa dei risultati`}>
            <Suspense>
              <ResultsMap
                apiKey={mapsBrowserKey}
                centre={position.coordinates}
                results={results.data?.items}
                isByService={filters.isByService}
              />
            </Suspense>
          </section>
        )}
        <div ref={list} tabIndex={-1} className={styles.list}>
          <Stack gap={5} aria-busy={results.isPlaceholderData} inert={results.isPlaceholderData}>
            <Loaded query={results} rows={5}>
              {({ items }) =>
                items.length === 0 ? (
                  <NoResults
                    filters={{ ...filters, change: changeFromList }}
                    meaning={meaning}
                    isSettled={!results.isPlaceholderData}
                    position={position}
                  />
                ) : (
                  <Stack gap={0}>
                    <Ranking />
                    <Stack as="ul">
                      {items.map((result) => (
                        <li key={result._id}>
                          <ResultCard result={result} position={position} needs={needs} filters={filters}>
                            <FirstTimes namesPrice={!filters.isByService} result={result} namesPlace={!filters.mode} />
                          </ResultCard>
                        </li>
                      ))}
                    </Stack>
                  </Stack>
                )
              }
            </Loaded>
            <Pager page={page} total={total ?? 0} onChange={(next) => changeFromList({ page: next })} />
            {fullyBooked}
            {(needs.length > 0 || isUnread) && <NoDiagnosis />}
          </Stack>
        </div>
      </div>
    </Page>
  );
}

export default function ResultsPage(): ReactNode {
  const [query] = useSearchParams();
  return (
    <WithPosition pageTitle={t`Professionisti`}>
      {(position) =>
        position || wordsIn(query) ? <Results position={position} /> : <Navigate to={pages.home} replace />
      }
    </WithPosition>
  );
}
