import { type ApiClient, ApiFailure } from '#contract/client.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import type { Log } from '#main/log.ts';
import { createDelivery, type Heard } from '#main/outbox/delivery.ts';
import type { Entry } from '#main/outbox/entry.ts';
import type { Outbox } from '#main/outbox/outbox.ts';
import { PATIENCE_MS } from '#main/protocol/relay.ts';
import { type AlertParts, announceConflicts, announceRestore } from './alerts.ts';
import { pull } from './pull.ts';
import { refreshReports } from './reports.ts';

const REQUEST_MS = 20_000;

/** The exchange with the server: first what waits goes out, then what has changed comes in. */
export interface Syncing {
  connection(): DesktopStatus['connection'];
  /** False when offline, and while a sync is taking longer than a person will wait. */
  isAnswering(): boolean;
  /** A request got no answer in time, so no other waits for one until a sync has ended. */
  noteSilence(): void;
  /** Offline for want of any answer. Where only the sync fails, other requests may still work. */
  isOutOfReach(): boolean;
  /** The last sync did not get through, so the next should come soon. */
  isUnfinished(): boolean;
  isServerOld(): boolean;
  /** A failure shows in `connection`. `isAskedFor`: by the professional, who wants the reports anew too. */
  sync(options?: { isAskedFor?: boolean }): Promise<void>;
  /** Waits a little for a sync that is running or due, and starts none. */
  catchUp(): Promise<void>;
  /** The same wait, for a sync that starts now. */
  refresh(): Promise<void>;
  /** Starts a sync, and gives the server's word on this change if it comes in time. */
  deliver(key: string, withinMs: number): Promise<Heard | undefined>;
  isAwaited(key: string): boolean;
}

interface Parts extends AlertParts {
  api: ApiClient;
  outbox: Outbox;
  log: Log;
  closing: AbortSignal;
  /** Whether the shop is again as this change found it. */
  fits: (entry: Entry) => boolean;
  /** `hasNews`: the screens may be showing something that is no longer so. */
  onSynced: (hasNews: boolean) => void;
}

/** The pages that were fetched lack what is about to be sent again. */
class ServerWasRestored extends Error {}

const isSilence = (error: unknown): boolean =>
  error instanceof ApiFailure
    ? error.code === 'offline'
    : error instanceof Error && /abort|timeout/i.test(error.name + error.message);

async function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | 'late'> {
  const late = Promise.withResolvers<'late'>();
  const timer = setTimeout(() => late.resolve('late'), milliseconds);
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}

export function createSyncing(parts: Parts): Syncing {
  const { api, cache, outbox, log, closing, fits, onSynced } = parts;
  const signal = (): AbortSignal => AbortSignal.any([closing, AbortSignal.timeout(REQUEST_MS)]);
  const awaited = new Map<string, (heard: Heard) => void>();
  let connection: DesktopStatus['connection'] = 'connecting';
  let ending: Awaited<ReturnType<typeof delivery.deliver>> | 'failed' | 'outOfReach' | undefined;
  let running: Promise<void> = Promise.resolve();
  /** The copy's revision when conflicts were last tried again: once for each is enough. */
  let resumedAt: number | undefined;
  let [isDue, isSlow, hasNews, newConflicts] = [false, false, false, 0];

  const delivery = createDelivery({
    outbox,
    api,
    signal,
    isAwaited: (key) => awaited.has(key),
    onHeard({ key }, heard) {
      const tell = awaited.get(key);
      if (tell) return tell(heard);
      hasNews = true;
      if (heard.outcome === 'refused') newConflicts++;
    },
    onLost(count) {
      hasNews = true;
      log.info('server restored', { count });
      announceRestore(parts, count);
    },
  });

  async function exchange(): Promise<typeof ending> {
    const delivered = await delivery.deliver();
    // The copy might come to hold a change that is also laid over it.
    if (delivered === 'inDoubt') return delivered;
    try {
      await pull(parts, signal, {
        includes: Math.max(cache.includes(), outbox.sent().at(-1)?.position ?? 0),
        async beforeStartOver() {
          if (await delivery.recoverLost()) throw new ServerWasRestored();
        },
      });
    } catch (error) {
      if (error instanceof ServerWasRestored) return exchange();
      throw error;
    }
    outbox.tidy(cache.shop(), cache.now());
    if (resumedAt === cache.revision()) return delivered;
    resumedAt = cache.revision();
    return outbox.resume(fits) ? exchange() : delivered;
  }

  async function syncOnce(): Promise<void> {
    isDue = false;
    const before = connection;
    try {
      closing.throwIfAborted();
      ending = await exchange();
    } catch (error) {
      if (before !== 'offline' && !closing.aborted) log.error('sync', error);
      ending = isSilence(error) ? 'outOfReach' : 'failed';
    }
    if (closing.aborted) return;
    [connection, isSlow] = [ending === 'failed' || ending === 'outOfReach' ? 'offline' : 'online', false];
    if (connection !== before) log.info('connection', { connection });
    if (newConflicts > 0) announceConflicts(parts, newConflicts);
    if (connection === 'online' || connection !== before || hasNews)
      onSynced(hasNews || (before === 'offline' && connection === 'online'));
    [hasNews, newConflicts] = [false, 0];
  }

  /** One at a time, and however many ask while one runs, one more follows. */
  function queueSync(): Promise<void> {
    if (!isDue) running = running.then(syncOnce).catch((error: unknown) => log.error('after sync', error));
    isDue = true;
    return running;
  }

  async function sync({ isAskedFor = false } = {}): Promise<void> {
    await queueSync();
    if (closing.aborted || connection !== 'online' || ending === 'inDoubt') return;
    // Beside the queue, so that no change waits for a report.
    if ((await refreshReports(parts, signal, { isAskedFor })) && !closing.aborted) onSynced(false);
  }

  const isAnswering = (): boolean => connection !== 'offline' && !isSlow;

  async function catchUp(): Promise<void> {
    if (isAnswering() && (await within(PATIENCE_MS / 2, running)) === 'late') isSlow = true;
  }

  return {
    sync,
    catchUp,
    isAnswering,
    noteSilence() {
      isSlow = true;
      void sync();
    },
    connection: () => connection,
    isOutOfReach: () => ending === 'outOfReach',
    isUnfinished: () => connection === 'offline' || ending === 'inDoubt',
    isServerOld: () => ending === 'oldServer',
    isAwaited: (key) => awaited.has(key),
    refresh() {
      if (isAnswering()) void queueSync();
      return catchUp();
    },
    async deliver(key, withinMs) {
      void sync();
      if (!isAnswering()) return undefined;
      const heard = Promise.withResolvers<Heard | undefined>();
      awaited.set(key, heard.resolve);
      void running.then(() => heard.resolve(undefined));
      const outcome = await within(withinMs, heard.promise);
      awaited.delete(key);
      if (outcome !== 'late') return outcome;
      isSlow = true;
      return undefined;
    },
  };
}
