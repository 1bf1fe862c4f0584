import type { ApiClient } from '#contract/client.ts';
import type { ListedSales } from '#contract/endpoints/sales.ts';
import { BusinessFigures, Sale } from '#contract/models/sales.ts';
import { addMonths, daysOfMonth, monthOf } from '#domain/calendar.ts';
import { boundsOf, MINUTE } from '#domain/time.ts';
import type { AgendaCache } from '#main/cache/agenda-cache.ts';
import { reportKey } from '#main/desk/reads/reports.ts';
import type { Report } from '#main/desk/shop.ts';
import type { Log } from '#main/log.ts';

/** A little under the minute between two syncs, so that the next one does it. */
const PAUSE_MS = MINUTE - 5000;

/** When each cache last asked, in real time. */
const askedAt = new WeakMap<AgendaCache, number>();

/** This month and the last, with each choice that the report's page offers. */
function wantedAt(now: number): ListedSales[] {
  return [0, -1].flatMap((back) => {
    const month = boundsOf(daysOfMonth(addMonths(monthOf(now), back)));
    return (['payment', 'appointment'] as const).flatMap((by) => [
      { ...month, by },
      { ...month, by, only: 'online' as const },
    ]);
  });
}

async function fetchReport(api: ApiClient, wanted: ListedSales, signal: () => AbortSignal): Promise<Report> {
  const query = { ...wanted, from: new Date(wanted.from).toISOString(), to: new Date(wanted.to).toISOString() };
  return {
    sales: Sale.array().assert(await api.call('GET /sales', { query, signal: signal() })),
    figures: BusinessFigures.assert(await api.call('GET /sales/figures', { query, signal: signal() })),
  };
}

/**
 * Keeps the server's reports, if a sync has brought something since they were made. If that fails the older ones stay,
 * with their own time. Answers whether there are new ones.
 */
export async function refreshReports(
  { api, cache, log }: { api: ApiClient; cache: AgendaCache; log: Log },
  signal: () => AbortSignal,
  { isAskedFor }: { isAskedFor: boolean },
): Promise<boolean> {
  const [revision, at] = [cache.revision(), cache.now()];
  if (revision === (cache.reports()?.revision ?? 0)) return false;
  if (!isAskedFor && performance.now() - (askedAt.get(cache) ?? -Infinity) < PAUSE_MS) return false;
  askedAt.set(cache, performance.now());

  const byKey: Record<string, Report> = {};
  try {
    for (const wanted of wantedAt(at)) byKey[reportKey(wanted)] = await fetchReport(api, wanted, signal);
    // Otherwise the cache was rebuilt meanwhile, or another refresh has overtaken this one.
    if (cache.revision() < revision || (cache.reports()?.revision ?? 0) > revision) return false;
    cache.keepReports({ at, revision, byKey });
    return true;
  } catch (error) {
    if (!signal().aborted) log.error('reports', error);
    return false;
  }
}
