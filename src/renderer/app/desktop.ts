import type { Query, QueryCacheNotifyEvent } from '@tanstack/react-query';
import { createApiClient } from '#contract/client.ts';
import { COPIED_ROUTES } from '#contract/desk/reads.ts';
import { CACHED_PREFIX, type DesktopBridge, TOKEN_PLACEHOLDER } from '#contract/desktop/bridge.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import { readWhole } from '#contract/whole-list.ts';
import { sessionEndAtom } from '#renderer/api/api.ts';
import { desktopStatusAtom } from '#renderer/api/desktop-status.ts';
import { isRefusal } from '#renderer/api/failure.ts';
import { isWorthRetrying, queryClient } from '#renderer/api/query-client.ts';
import { refreshAll } from '#renderer/api/refresh.ts';
import { currentLocale, preferencesAtom, sessionAtom, store } from '#renderer/api/stored.ts';
import { followKeyring } from '#renderer/features/support/keyring-wait.tsx';

const COPIED = new Set<string>(COPIED_ROUTES);
const cache = createApiClient({ baseUrl: CACHED_PREFIX, headers: () => ({}) });

/** An outbox that empties sends a status for each change. */
const SETTLING_MS = 400;

const isOffline = (): boolean => store.get(desktopStatusAtom)?.connection === 'offline';

/** What main has cached shows at once, and counts as stale: the server's answer then takes its place. */
async function paintFromCache({ queryKey }: Pick<Query, 'queryKey'>): Promise<void> {
  const [route, options, method] = queryKey;
  // The key is that of `useApi`, which has checked the options against the route.
  const reader = method === 'whole' ? readWhole.bind(null, cache) : cache[method === 'list' ? 'list' : 'call'];
  const read = reader as (route: string, options: unknown) => Promise<unknown>;
  const data = await read(route, options).catch(() => undefined);
  const state = queryClient.getQueryState(queryKey);
  if (data === undefined || state?.data !== undefined || isRefusal(state?.error)) return;
  queryClient.setQueryData(queryKey, data);
  await queryClient.invalidateQueries({ queryKey, exact: true, refetchType: 'none' });
}

function paintFirstReads(event: QueryCacheNotifyEvent): void {
  if (event.type !== 'updated' || event.action.type !== 'fetch' || isOffline()) return;
  const { queryKey, state } = event.query as Query;
  if (state.data === undefined && COPIED.has(queryKey[0])) void paintFromCache({ queryKey });
}

/** All of a status that main's answers depend on. While changes wait they come from the copy, which a sync renews. */
function sourceOfAnswers(): string {
  const { connection, outbox, syncedAt, reportsAt } = store.get(desktopStatusAtom) ?? {};
  return JSON.stringify([connection, outbox, outbox?.waiting ? [syncedAt, reportsAt] : null]);
}

function refreshWithStatus(): void {
  let shown = sourceOfAnswers();
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.sub(desktopStatusAtom, () => {
    timer ??= setTimeout(() => {
      const before = shown;
      [shown, timer] = [sourceOfAnswers(), undefined];
      if (shown !== before) refreshAll();
    }, SETTLING_MS);
  });
}

/** Offline main answers at once, and would answer the same a second later. */
function retryOnlyOnline(): void {
  const { queries, ...rest } = queryClient.getDefaultOptions();
  const retry = (failures: number, error: Error): boolean => !isOffline() && isWorthRetrying(failures, error);
  queryClient.setDefaultOptions({ ...rest, queries: { ...queries, retry } });
}

function follow(status: DesktopStatus): void {
  store.set(desktopStatusAtom, status);
  if (status.user || !store.get(sessionAtom)) return;
  store.set(sessionEndAtom, status.ended?.reason === 'left' ? 'left' : 'expired');
  store.set(sessionAtom, null);
}

/** Runs before the first render. Main knows who is logged in; the page only mirrors it. */
export async function joinDesktop(bridge: DesktopBridge): Promise<void> {
  await followKeyring(bridge);
  bridge.on('status', follow);
  const status = await bridge.call('status');
  store.set(desktopStatusAtom, status);
  store.set(sessionAtom, status.user && { token: TOKEN_PLACEHOLDER, user: status.user });

  const tellLocale = (): void => void bridge.call('setLocale', currentLocale());
  store.sub(preferencesAtom, tellLocale);
  tellLocale();
  // Back from the system's browser, where Stripe's pages open.
  addEventListener('focus', refreshAll);

  refreshWithStatus();
  retryOnlyOnline();
  queryClient.getQueryCache().subscribe(paintFirstReads);
  await paintFromCache({ queryKey: ['GET /config'] });
}
