import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ApiClient } from '#contract/client.ts';
import { followCues } from '#contract/cue-stream.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import type { LiveEvent } from '#contract/live-events.ts';
import { type AgendaCache, openAgendaCache } from '#main/cache/agenda-cache.ts';
import type { Log } from '#main/log.ts';
import type { SettingsFile } from '#main/settings.ts';
import { type Alert, remind } from './alerts.ts';
import { openLocalState } from './local-state.ts';
import { pull } from './pull.ts';
import { createScanQueue, type ScanQueue } from './scan-queue.ts';

/** Cues bring changes at once. This keeps the clock, and catches what has no cue. */
const SYNC_EVERY_MS = 60_000;
const REMIND_EVERY_MS = 15_000;
const REQUEST_MS = 20_000;

/** All that runs for one logged-in account, with or without a window. */
export interface Workspace {
  cache: AgendaCache;
  scans: ScanQueue;
  connection(): DesktopStatus['connection'];
  start(): void;
  /** Sends the waiting scans and pulls the changes. A failure shows in `connection`. */
  sync(): Promise<void>;
  close(): void;
  wipe(options: { keepScans: boolean }): void;
}

interface Parts {
  folder: string;
  key: Buffer;
  keepsNotes: boolean;
  settings: SettingsFile;
  log: Log;
  api: ApiClient;
  notify: (alert: Alert) => void;
  connect: (signal: AbortSignal) => Promise<Response>;
  onChange: () => void;
  onCue: (cue: LiveEvent) => void;
}

export function openWorkspace({ folder, key, keepsNotes, log, connect, onCue, ...rest }: Parts): Workspace {
  const cacheFolder = join(folder, 'cache');
  const cache = openAgendaCache({ folder: cacheFolder, key, keepsNotes, log, onRebuilt: () => void sync() });
  const parts = { ...rest, cache, localState: openLocalState(folder) };
  const scans = createScanQueue(parts);
  const closing = new AbortController();
  const requestSignal = (): AbortSignal => AbortSignal.any([closing.signal, AbortSignal.timeout(REQUEST_MS)]);
  let timers: NodeJS.Timeout[] = [];
  let connection: DesktopStatus['connection'] = 'connecting';
  let running: Promise<void> = Promise.resolve();
  let isDue = false;

  async function syncOnce(): Promise<void> {
    isDue = false;
    const before = connection;
    try {
      closing.signal.throwIfAborted();
      await scans.deliver(requestSignal);
      await pull(parts, requestSignal, { includes: 0, beforeStartOver: async () => {} });
      connection = 'online';
      remind(parts);
    } catch (error) {
      if (closing.signal.aborted) return;
      if (before !== 'offline') log.error('sync', error);
      connection = 'offline';
    }
    if (connection !== before) log.info('connection', { connection });
    if (before === 'offline' && connection === 'online') onCue('ready');
    parts.onChange();
  }

  /** One at a time, and however many ask while one runs, one more follows. */
  function sync(): Promise<void> {
    if (!isDue) running = running.then(syncOnce);
    isDue = true;
    return running;
  }

  function close(): void {
    closing.abort();
    for (const timer of timers) clearInterval(timer);
    cache.close();
  }

  return {
    cache,
    scans,
    sync,
    close,
    connection: () => connection,
    start() {
      timers = [setInterval(() => void sync(), SYNC_EVERY_MS), setInterval(() => remind(parts), REMIND_EVERY_MS)];
      void sync();
      void followCues({
        connect,
        signal: closing.signal,
        onDrop: () => void sync(),
        onCue(cue) {
          onCue(cue);
          if (cue !== 'invoices') void sync();
        },
      });
    },
    wipe({ keepScans }) {
      close();
      rmSync(keepScans ? cacheFolder : folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
