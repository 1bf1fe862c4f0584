import type { Query } from '@tanstack/react-query';
import { createApiClient } from '#contract/client.ts';
import { CACHED_PREFIX, type DesktopBridge, TOKEN_PLACEHOLDER } from '#contract/desktop/bridge.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import { sessionEndAtom } from '#renderer/api/api.ts';
import { desktopStatusAtom } from '#renderer/api/desktop-status.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { refreshAll } from '#renderer/api/refresh.ts';
import { currentLocale, preferencesAtom, sessionAtom, store } from '#renderer/api/stored.ts';

const CACHED_ROUTES = /^GET \/(agenda|reservations\/(:id|days)|professionaldatas\/me)$/;
const cache = createApiClient({ baseUrl: CACHED_PREFIX, headers: () => ({}) });

/** What main has cached shows at once, and counts as stale: the server's answer then takes its place. */
async function paintFromCache({ queryKey }: Pick<Query, 'queryKey'>): Promise<void> {
  const [route, options] = queryKey;
  // The key is that of `useApi`, which has checked the options against the route.
  const data: unknown = await cache.call(route as never, options as never).catch(() => undefined);
  if (data === undefined || queryClient.getQueryData(queryKey) !== undefined) return;
  queryClient.setQueryData(queryKey, data);
  await queryClient.invalidateQueries({ queryKey, exact: true, refetchType: 'none' });
}

function follow(status: DesktopStatus): void {
  store.set(desktopStatusAtom, status);
  if (status.user || !store.get(sessionAtom)) return;
  store.set(sessionEndAtom, status.ended?.reason === 'left' ? 'left' : 'expired');
  store.set(sessionAtom, null);
}

/** Runs before the first render. Main knows who is logged in; the page only mirrors it. */
export async function joinDesktop(bridge: DesktopBridge): Promise<void> {
  bridge.on('status', follow);
  const status = await bridge.call('status');
  store.set(desktopStatusAtom, status);
  store.set(sessionAtom, status.user && { token: TOKEN_PLACEHOLDER, user: status.user });

  const tellLocale = (): void => void bridge.call('setLocale', currentLocale());
  store.sub(preferencesAtom, tellLocale);
  tellLocale();
  // Back from the system's browser, where Stripe's pages open.
  addEventListener('focus', refreshAll);

  queryClient
    .getQueryCache()
    .subscribe(({ type, query: { queryKey } }: { type: string; query: Pick<Query, 'queryKey'> }) => {
      if (type === 'added' && CACHED_ROUTES.test(queryKey[0])) void paintFromCache({ queryKey });
    });
  await paintFromCache({ queryKey: ['GET /config'] });
}
