import type { ApiClient } from '#contract/client.ts';
import { SyncPage } from '#contract/models/sync.ts';
import { type AlertParts, announceNews } from './alerts.ts';

/** Brings the cache up to date, all at once or not at all, and then announces what is new. */
export async function pull(parts: AlertParts & { api: ApiClient }, signal: () => AbortSignal): Promise<void> {
  const { api, cache, localState } = parts;
  const since = cache.cursor();
  const pages: SyncPage[] = [];
  let last: SyncPage | undefined;
  do {
    const query = { cursor: last?.cursor ?? since, sequence: last?.sequence ?? localState.read().sequence };
    // Checked, because a guest network's login page answers 200 too.
    last = SyncPage.assert(await api.call('GET /sync', { query, signal: signal() }));
    pages.push(last);
  } while (last.hasMore);

  const surroundings = pages.some(({ frame }) => frame) && {
    config: await api.call('GET /config', { signal: signal() }),
    profile: await api.call('GET /professionaldatas/me', { signal: signal() }),
  };
  signal().throwIfAborted();
  // Otherwise the cache was rebuilt meanwhile, and a sync from nothing is already due.
  if (cache.cursor() === since) cache.apply(pages, surroundings || undefined);
  announceNews(
    parts,
    pages.flatMap(({ notifications }) => notifications),
    last.sequence,
  );
}
