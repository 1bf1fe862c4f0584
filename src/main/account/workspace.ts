import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { followCues } from '#contract/cue-stream.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import type { LiveEvent } from '#contract/live-events.ts';
import { newChangeKey } from '#domain/desk-ids.ts';
import { type AgendaCache, openAgendaCache } from '#main/cache/agenda-cache.ts';
import { answerRead } from '#main/desk/reads/answer-read.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Log } from '#main/log.ts';
import { caseOf } from '#main/outbox/conflicts/case.ts';
import { createDeskWrites } from '#main/outbox/desk-writes.ts';
import { heldIn } from '#main/outbox/dependencies.ts';
import type { Settling } from '#main/outbox/entry.ts';
import { createOutbox } from '#main/outbox/outbox.ts';
import { createOverlay } from '#main/outbox/overlay.ts';
import { carryOverScans } from '#main/outbox/released-scans.ts';
import { idsIn, renameInText } from '#main/outbox/renaming.ts';
import { openStore, type OutboxKeys } from '#main/outbox/store.ts';
import { apiOver, type Send } from '#main/protocol/relay.ts';
import type { SettingsFile } from '#main/settings.ts';
import { type Alert, remind } from './alerts.ts';
import { createAnswer } from './answer.ts';
import { openLocalState } from './local-state.ts';
import { createSyncing, type Syncing } from './syncing.ts';

/** Cues bring changes at once. This keeps the clock, and catches what has no cue. */
const SYNC_EVERY_MS = 60_000;
const RETRY_EVERY_MS = 3000;
const REMIND_EVERY_MS = 15_000;

export type WorkspaceStatus = Pick<DesktopStatus, 'connection' | 'syncedAt' | 'reportsAt' | 'copy' | 'outbox'>;

/** All that runs for one logged-in account, with or without a window. */
export interface Workspace extends Pick<Syncing, 'sync'> {
  userId: string;
  cache: AgendaCache;
  outbox: Settling;
  /** The copy with the waiting changes laid over it. Undefined before the first sync. */
  shop(): Shop | undefined;
  /** The server's time. */
  now(): number;
  newKey(): string;
  /** Takes any request for `/api`. */
  answer(request: Request, send?: Send): Promise<Response>;
  /** What the server would answer to this `GET` once it has the waiting changes, if the copy holds it. */
  peek(url: URL): Response | undefined;
  status(): WorkspaceStatus;
  /** Deletes what `status().outbox.trouble` is about. */
  discardUnreadable(): void;
  /** Starts the timers and the event stream. */
  start(): void;
  close(): void;
  /** Deletes the copy, and never the outbox. */
  wipe(options: { keepsLocalState: boolean }): void;
}

interface Parts {
  folder: string;
  key: Buffer;
  keepsNotes: boolean;
  userId: string;
  outbox: { folder: string; keys: OutboxKeys };
  settings: SettingsFile;
  log: Log;
  send: Send;
  notify: (alert: Alert) => void;
  onChange: () => void;
  onCue: (cue: LiveEvent) => void;
}

const newKey = (): string => newChangeKey(Date.now(), randomBytes(6).toString('hex'));

export function openWorkspace(parts: Parts): Workspace {
  const { folder, key, keepsNotes, userId, settings, log, send, notify, onChange, onCue } = parts;
  const cacheFolder = join(folder, 'cache');
  const closing = new AbortController();
  const cache = openAgendaCache({ folder: cacheFolder, key, keepsNotes, log, onRebuilt: () => void syncing.sync() });
  const localState = openLocalState(folder);
  const store = openStore({ ...parts.outbox, log });
  const outbox = createOutbox({ store, keepsNotes, copyIncludes: () => cache.includes() });
  const overlay = createOverlay({ cache, outbox, userId, log });
  const shop = (): Shop | undefined => (closing.signal.aborted ? undefined : overlay.shop());
  const now = (): number => cache.now();
  const alerts = { cache, localState, settings, notify };
  let timers: NodeJS.Timeout[] = [];
  /** The copy from which a screen was last answered. */
  let shownCopy: Shop | undefined;

  function tellScreens(): void {
    shownCopy = undefined;
    onCue('ready');
  }

  const syncing: Syncing = createSyncing({
    ...alerts,
    outbox,
    log,
    closing: closing.signal,
    api: apiOver(send),
    fits(entry) {
      const current = shop();
      const held = current && caseOf({ outbox, shop, now, userId, newKey }, current, entry);
      return held?.verdict.verdict === 'accepted' && held.stale.length === 0;
    },
    onSynced(hasNews) {
      // The server's own cue came before the copy had the change.
      if (hasNews || (shownCopy && shownCopy !== cache.shop())) tellScreens();
      onChange();
      remind(alerts, shop());
    },
  });

  const peek = (url: URL): Response | undefined => {
    const current = shop();
    return current && answerRead(current, now(), new URL(renameInText(url.href, outbox.renamed())));
  };

  function concernsWaiting(text: string): boolean {
    const ids = idsIn(text);
    return outbox
      .free()
      .some(({ footprint: { creates, changes } }) => ids.some((id) => creates.includes(id) || changes.includes(id)));
  }

  const answer = createAnswer({
    outbox,
    syncing,
    concernsWaiting,
    readHere(url) {
      const response = peek(url);
      if (response) shownCopy ??= cache.shop();
      return response;
    },
    writeAtDesk: createDeskWrites({
      outbox,
      syncing,
      shop,
      now,
      userId,
      newKey,
      concernsWaiting,
      log,
      onSaved(isWaiting) {
        if (isWaiting) tellScreens();
        onChange();
      },
    }),
  });

  function status(): WorkspaceStatus {
    // A change that is on its way while its author waits is not yet news.
    const unsent = outbox.unsent().filter((entry) => !syncing.isAwaited(entry.key));
    const conflicts = unsent.filter(({ refusal }) => refusal).length;
    const copy = cache.shop();
    return {
      connection: syncing.connection(),
      syncedAt: cache.syncedAt() ?? null,
      reportsAt: cache.reportsAt() ?? null,
      copy: copy ? { firstDay: copy.firstDay, keepsNotes: copy.keepsNotes } : null,
      outbox: {
        waiting: unsent.length - conflicts,
        held: heldIn(unsent).length,
        conflicts,
        waitingIds: overlay.idsChangedBy(unsent),
        trouble: store.trouble() ?? (syncing.isServerOld() ? 'oldServer' : null),
      },
    };
  }

  function close(): void {
    closing.abort();
    for (const timer of timers) clearInterval(timer);
    cache.close();
    store.close();
  }

  try {
    carryOverScans(localState, outbox);
  } catch (error) {
    // They stay where they are until the next start.
    log.error('carry over scans', error);
  }

  return {
    userId,
    cache,
    shop,
    now,
    newKey,
    peek,
    status,
    close,
    sync: (options) => syncing.sync(options),
    answer: (request, via = send) => answer(request, via),
    outbox: {
      unsent: () => outbox.unsent(),
      dependants: (of) => outbox.dependants(of),
      settle(outcome) {
        outbox.settle(outcome);
        tellScreens();
        onChange();
        void syncing.sync();
      },
    },
    discardUnreadable() {
      store.discardUnreadable();
      onChange();
    },
    start() {
      function sync(): void {
        store.tryToOpen();
        void syncing.sync();
      }
      timers = [
        setInterval(sync, SYNC_EVERY_MS),
        setInterval(() => syncing.isUnfinished() && sync(), RETRY_EVERY_MS),
        setInterval(() => remind(alerts, shop()), REMIND_EVERY_MS),
      ];
      sync();
      void followCues({
        connect: (signal) => send('/api/events', { headers: { accept: 'text/event-stream' }, signal }),
        signal: closing.signal,
        onDrop: sync,
        onCue(cue) {
          onCue(cue);
          if (cue !== 'invoices') sync();
        },
      });
    },
    wipe({ keepsLocalState }) {
      close();
      const { waiting, refused } = localState.read();
      const keepsFile = keepsLocalState || waiting.length + refused.length > 0;
      rmSync(keepsFile ? cacheFolder : folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
