import type { ApiClient } from '#contract/client.ts';
import { Activity, Sale } from '#contract/models/sales.ts';
import { addMonths, daysOfMonth, monthOf } from '#domain/calendar.ts';
import { boundsOf, type Interval, MINUTE } from '#domain/time.ts';
import type { AgendaCache } from '#main/cache/agenda-cache.ts';
import { reportKey } from '#main/desk/reads/reports.ts';
import type { Report } from '#main/desk/shop.ts';
import type { Log } from '#main/log.ts';

/** A little under the minute between two syncs, so that the next one does it. */
const PAUSE_MS = MINUTE - 5000;

/** When each cache last asked, in real time. */
const askedAt = new WeakMap<AgendaCache, number>();

async function fetchReport(api: ApiClient, { from, to }: Interval, signal: () => AbortSignal): Promise<Report> {
  const query = { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
  const salesBy = async (by: keyof Report['sales']): Promise<Sale[]> =>
    Sale.array().assert(await api.call('GET /sales', { query: { ...query, by }, signal: signal() }));
  return {
    sales: { payment: await salesBy('payment'), appointment: await salesBy('appointment') },
    activity: Activity.assert(await api.call('GET /sales/activity', { query, signal: signal() })),
  };
}

/**
 * Keeps this month's and the last month's report, if a sync has brought something since they were made. If that fails the older ones stay,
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
    for (const back of [0, -1]) {
      const month = boundsOf(daysOfMonth(addMonths(monthOf(at), back)));
      byKey[reportKey(month)] = await fetchReport(api, month, signal);
    }
    // Otherwise the cache was rebuilt meanwhile, or another refresh has overtaken this one.
    if (cache.revision() < revision || (cache.reports()?.revision ?? 0) > revision) return false;
    cache.keepReports({ at, revision, byKey });
    return true;
  } catch (error) {
    if (!signal().aborted) log.error('reports', error);
    return false;
  }
}
