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

const invalidateAll = (): Promise<void> => invalidate((route) => !SHARED.test(route));

export const refreshAll = (): void => void invalidateAll();

/** Reads again what a write or a cue can have changed: with no line in the tables, anything. */
async function refresh(cause: string, topicsOf: TopicsOf): Promise<void> {
  const topics = topicsOf[cause];
  // A query that is itself a write would set itself off for ever.
  if (!topics) return invalidate((route) => route.startsWith('GET ') && !SHARED.test(route));
  if (topics.length === 0) return;
  // A sandbox's clock can be set at any moment, and nothing announces it.
  const asksTime = Boolean(queryClient.getQueryData<SiteConfig>(['GET /config'])?.sandbox);
  await invalidate((route) =>
    route === 'GET /config' ? asksTime : topics.some((topic) => topicsOf[route]?.includes(topic)),
  );
}

/** A read that hangs holds back the next cue no longer than this. */
const PATIENCE_MS = 3000;

/** The cues whose reads are under way, and whether each has come again meanwhile. */
const cued = new Map<LiveEvent, boolean>();

async function readFor(cue: LiveEvent): Promise<void> {
  const topicsOf = await loadTopics();
  do {
    cued.set(cue, false);
    // The server may be newer than this tab, and send a cue that is not in the table.
    const read = cue in topicsOf ? refresh(cue, topicsOf) : invalidateAll();
    await Promise.race([read, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  } while (cued.get(cue));
  cued.delete(cue);
}

/** One round of reads at a time: in a long import each cue would otherwise cancel the reads of the one before. */
export function refreshOnCue(cue: LiveEvent): void {
  if (!cued.has(cue)) void readFor(cue);
  cued.set(cue, true);
}

/** A refusal says that the screen was out of date, but not in what. */
export async function refreshAfter<Result>(route: WriteRoute, write: Promise<Result>): Promise<Result> {
  const [topicsOf] = await Promise.all([loadTopics(), Promise.allSettled([write])]);
  try {
    const result = await write;
    void refresh(route, topicsOf);
    return result;
  } catch (error) {
    if (topicsOf[route]?.length) refreshAll();
    else void refresh(route, topicsOf);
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
