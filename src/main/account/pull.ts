import type { ApiClient } from '#contract/client.ts';
import { SiteConfig } from '#contract/models/site.ts';
import { SyncPage } from '#contract/models/sync.ts';
import { type AlertParts, announceNews } from './alerts.ts';

interface Pulling {
  /** Which of the sent changes the server had before this began. It is kept with the copy. */
  includes: number;
  /** Runs before the copy is replaced by a whole new one, as after a restore. If it throws, the old one stays. */
  beforeStartOver: () => Promise<void>;
}

/** Brings the cache up to date, all at once or not at all, and then announces what is new. */
export async function pull(
  parts: AlertParts & { api: ApiClient },
  signal: () => AbortSignal,
  { includes, beforeStartOver }: Pulling,
): Promise<void> {
  const { api, cache, localState } = parts;
  const since = cache.cursor();
  const news: SyncPage['notifications'] = [];
  let pages: SyncPage[] = [];
  let last: SyncPage | undefined;
  do {
    const query = { desk: true, cursor: last?.cursor ?? since, sequence: last?.sequence ?? localState.read().sequence };
    // Checked, because a guest network's login page answers 200 too.
    last = SyncPage.assert(await api.call('GET /sync', { query, signal: signal() }));
    pages = last.startsOver ? [last] : [...pages, last];
    news.push(...last.notifications);
  } while (last.hasMore);

  if (pages[0]?.startsOver) await beforeStartOver();
  const config = pages.some(({ frame }) => frame) ? await api.call('GET /config', { signal: signal() }) : undefined;
  signal().throwIfAborted();
  // Otherwise the cache was rebuilt meanwhile, and a sync from nothing is already due.
  if (cache.cursor() === since) cache.apply(pages, { includes, config: config && SiteConfig.assert(config) });
  announceNews(parts, news, last.sequence);
}
