import type { Query } from '@tanstack/react-query';
import type { SiteConfig } from '#contract/models/site.ts';
import { queryClient } from './query-client.ts';
import { CHANGED_BY, DEPENDS_ON, type Topic, type WriteRoute } from './topics.ts';

/** Answers that no login and no action of the user changes. */
const SHARED = /^GET \/(categories|tags|places)/;

const topicsOf: Partial<Record<string, Topic[]>> = { ...DEPENDS_ON, ...CHANGED_BY };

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

export function refresh(topics: Topic[]): void {
  if (topics.length === 0) return;
  // A sandbox's clock can be set at any moment, and nothing announces it.
  const asksTime = Boolean(queryClient.getQueryData<SiteConfig>(['GET /config'])?.sandbox);
  void invalidate((route) =>
    route === 'GET /config' ? asksTime : topics.some((topic) => topicsOf[route]?.includes(topic)),
  );
}

export const refreshAll = (): void => void invalidate((route) => !SHARED.test(route));

/** A refusal says that the screen was out of date, but not in what. */
export async function refreshAfter<Result>(route: WriteRoute, write: Promise<Result>): Promise<Result> {
  const topics = topicsOf[route];
  try {
    const result = await write;
    if (topics) refresh(topics);
    else refreshAll();
    return result;
  } catch (error) {
    if (topics?.length !== 0) refreshAll();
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
