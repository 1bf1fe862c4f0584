import type { Query } from '@tanstack/react-query';
import type { LiveEvent } from '#contract/live-events.ts';
import type { SiteConfig } from '#contract/models/site.ts';
import { queryClient } from './query-client.ts';
import type { Topic, WriteRoute } from './topics.ts';

/** Answers that no login and no action of the user changes. */
const SHARED = /^GET \/(categories|tags|places)/;

type TopicsOf = Partial<Record<string, Topic[]>>;

/** By route or cue. A visitor who only reads has no use for the tables, so they are not in the first load. */
const loadTopics = (): Promise<TopicsOf> =>
  import('./topics.ts').then(
    ({ DEPENDS_ON, CHANGED_BY, CUED_BY }) => ({ ...DEPENDS_ON, ...CHANGED_BY, ...CUED_BY }),
    () => ({}),
  );

/** Reads again the answers on screen whose route matches, and marks the rest of them as out of date. */
async function invalidate(matches: (route: string) => boolean): Promise<void> {
  const predicate = ({ queryKey }: Query): boolean => matches(String(queryKey[0]));
  // A first read that is under way is left to finish, and may have been answered just before the change.
  const first = queryClient
    .getQueryCache()
    .findAll({ predicate, fetchStatus: 'fetching' })
    .filter(({ state }) => state.data === undefined);
  await queryClient.invalidateQueries({ predicate });
  await queryClient.invalidateQueries({ predicate: (query) => first.includes(query) });
}

export const refreshAll = (): void => void invalidate((route) => !SHARED.test(route));

/** Reads again what a write or a cue can have changed: with no line in the tables, anything. */
function refresh(cause: string, topicsOf: TopicsOf): void {
  const topics = topicsOf[cause];
  // A query that is itself a write would set itself off for ever.
  if (!topics) return void invalidate((route) => route.startsWith('GET ') && !SHARED.test(route));
  if (topics.length === 0) return;
  // A sandbox's clock can be set at any moment, and nothing announces it.
  const asksTime = Boolean(queryClient.getQueryData<SiteConfig>(['GET /config'])?.sandbox);
  void invalidate((route) =>
    route === 'GET /config' ? asksTime : topics.some((topic) => topicsOf[route]?.includes(topic)),
  );
}

/** The server may be newer than this tab, and send a cue that is not in the table. */
export function refreshOnCue(cue: LiveEvent): void {
  void loadTopics().then((topicsOf) => (cue in topicsOf ? refresh(cue, topicsOf) : refreshAll()));
}

/** A refusal says that the screen was out of date, but not in what. */
export async function refreshAfter<Result>(route: WriteRoute, write: Promise<Result>): Promise<Result> {
  const [topicsOf] = await Promise.all([loadTopics(), Promise.allSettled([write])]);
  try {
    const result = await write;
    refresh(route, topicsOf);
    return result;
  } catch (error) {
    if (topicsOf[route]?.length) refreshAll();
    else refresh(route, topicsOf);
    throw error;
  }
}

/** Waits until the screen shows what a write has just changed. It asks for nothing itself. */
export function refreshed(): Promise<void> {
  return new Promise((resolve) => {
    const stop = queryClient.getQueryCache().subscribe(check);
    function check(): void {
      if (queryClient.isFetching({ predicate: ({ state }) => state.isInvalidated }) > 0) return;
      stop();
      resolve();
    }
    check();
  });
}

export function forgetPrivateData(): void {
  queryClient.removeQueries({ predicate: ({ queryKey: [route] }) => route !== 'GET /config' && !SHARED.test(route) });
}
