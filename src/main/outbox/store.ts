import type { Database } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import type { OutboxTrouble } from '#contract/desktop/models.ts';
import { BrokenSeal, seal, unseal } from '#main/cache/seal.ts';
import type { Log } from '#main/log.ts';
import { asidePath, filesSetAside, isDamage, openDurableDatabase } from './database.ts';
import type { Entry } from './entry.ts';
import { MIGRATIONS } from './migrations.ts';

export interface StoredEntry extends Entry {
  /** Its place in the queue or, once sent, in the order of sending. */
  position: number;
  /** On this computer's clock. */
  sentAt?: number;
  /** The screen's `Idempotency-Key`, and what a repeat of it is told. */
  asked?: { key: string; answer?: object };
  /** It went out and no answer came, so the server may have it. */
  isInDoubt?: boolean;
  /** A restored server has lost it, but the copy from before the restore shows it. */
  isInOldCopy?: boolean;
  /** Made before the server was restored, so it may rest on what another computer has yet to send again. */
  predatesRestore?: boolean;
  /** As the server answered. */
  renamed?: Renamed;
}

export type Renamed = Record<string, string>;

export interface OutboxKeys {
  opening: Buffer[];
  /** Throws if the key cannot be put on disk. */
  sealing(): Buffer;
  /** The keyring did not give up one of the keys this time. */
  isAnyLocked: boolean;
}

interface Changes {
  put?: StoredEntry[];
  remove?: string[];
  /** An id that is paired with itself is no longer renamed. */
  renamed?: Renamed;
}

/** The outbox on disk, and the same in memory. */
export interface Store {
  get(key: string): StoredEntry | undefined;
  /** Each list is in order, and is the same array until the next commit. */
  unsent(): StoredEntry[];
  sent(): StoredEntry[];
  renamed(): Renamed;
  lastPosition(): number;
  /** On disk when it returns. If it throws, nothing has changed. */
  commit(changes: Changes): void;
  forgetRenamesBefore(time: number): void;
  /** Does nothing unless the file could not be opened so far. A commit tries too. */
  tryToOpen(): void;
  /** Why some work is on disk but not in the lists. */
  trouble(): OutboxTrouble | null;
  discardUnreadable(): void;
  close(): void;
}

interface Options {
  folder: string;
  keys: OutboxKeys;
  log: Log;
}

export function openStore({ folder, keys, log }: Options): Store {
  const entries = new Map<string, StoredEntry>();
  let db: Database | undefined;
  let lists: { unsent: StoredEntry[]; sent: StoredEntry[] } | undefined;
  let renamed: Renamed = {};
  let lastPosition = 0;
  let lockedKeys: string[] = [];
  let setAside: 'damaged' | 'later' | undefined;
  let isClosed = false;

  function read(sealed: Buffer): StoredEntry | undefined {
    for (const key of keys.opening) {
      try {
        // A record that unseals is one that `write` wrote.
        return unseal(key, sealed) as StoredEntry;
      } catch (error) {
        if (!(error instanceof BrokenSeal)) throw error;
      }
    }
    return undefined;
  }

  function write(to: Database, { put = [], remove = [], renamed: pairs = {} }: Changes): void {
    to.transaction(() => {
      for (const key of remove) to.prepare('delete from entries where key = ?').run(key);
      for (const entry of put) {
        const row = [entry.key, entry.position, entry.sentAt ?? null, seal(keys.sealing(), entry)];
        to.prepare('replace into entries values (?, ?, ?, ?)').run(row);
      }
      for (const [shown, actual] of Object.entries(pairs))
        to.prepare('replace into renamed values (?, ?, ?)').run(shown, actual, Date.now());
    })();
  }

  function loadRenamed(from: Database): void {
    const pairs = from.prepare<[], [string, string]>('select shown, actual from renamed where shown <> actual');
    renamed = Object.fromEntries(pairs.raw().all());
  }

  function load(from: Database): void {
    const rows = from.prepare<[], { key: string; isSent: number; sealed: Buffer }>(
      'select key, sent_at is not null as isSent, sealed from entries',
    );
    const unreadable = rows.all().filter(({ sealed }) => {
      const entry = read(sealed);
      if (entry) entries.set(entry.key, entry);
      return !entry;
    });
    if (unreadable.length > 0 && !keys.isAnyLocked) {
      from.prepare('vacuum into ?').run(asidePath(folder, 'damaged'));
      write(from, { remove: unreadable.map(({ key }) => key) });
    }
    lockedKeys = keys.isAnyLocked ? unreadable.filter(({ isSent }) => !isSent).map(({ key }) => key) : [];
    setAside = (['later', 'damaged'] as const).find((reason) => filesSetAside(folder, reason).length > 0);
    for (const { position } of entries.values()) lastPosition = Math.max(lastPosition, position);
    loadRenamed(from);
    lists = undefined;
  }

  function connect(isDamaged = false): Database {
    if (isClosed) throw new Error('The outbox is closed.');
    if (db) return db;
    const opened = openDurableDatabase(folder, MIGRATIONS, { isDamaged });
    try {
      // After damage, memory has what the salvage missed.
      write(opened, { put: [...entries.values()], renamed });
      load(opened);
    } catch (error) {
      opened.close();
      throw error;
    }
    return (db = opened);
  }

  function disconnect(): void {
    db?.close();
    db = undefined;
  }

  function withDatabase(work: (db: Database) => void): void {
    try {
      work(connect());
    } catch (error) {
      if (!isDamage(error)) throw error;
      log.error('outbox damaged', error);
      disconnect();
      work(connect(true));
    }
  }

  function sorted(): NonNullable<typeof lists> {
    if (lists) return lists;
    const all = [...entries.values()].sort((a, b) => a.position - b.position);
    return (lists = { unsent: all.filter(({ sentAt }) => !sentAt), sent: all.filter(({ sentAt }) => sentAt) });
  }

  function tryToOpen(): void {
    try {
      withDatabase(() => {});
    } catch (error) {
      // On a full disk the agenda must still open.
      log.error('open outbox', error);
    }
  }
  tryToOpen();

  return {
    tryToOpen,
    get: (key) => entries.get(key),
    unsent: () => sorted().unsent,
    sent: () => sorted().sent,
    renamed: () => renamed,
    lastPosition: () => lastPosition,
    commit(changes) {
      withDatabase((to) => write(to, changes));
      for (const key of changes.remove ?? []) entries.delete(key);
      for (const entry of changes.put ?? []) {
        entries.set(entry.key, entry);
        lastPosition = Math.max(lastPosition, entry.position);
      }
      if (changes.renamed) {
        const pairs = Object.entries({ ...renamed, ...changes.renamed });
        renamed = Object.fromEntries(pairs.filter(([shown, actual]) => shown !== actual));
      }
      lists = undefined;
    },
    forgetRenamesBefore: (time) =>
      withDatabase((from) => {
        if (from.prepare('delete from renamed where made_at < ?').run(time).changes > 0) loadRenamed(from);
      }),
    trouble() {
      if (!db) return 'unwritable';
      return lockedKeys.length > 0 ? 'locked' : (setAside ?? null);
    },
    /** Only what `trouble` names: the rest has not been asked about. */
    discardUnreadable: () =>
      withDatabase((from) => {
        if (lockedKeys.length > 0) write(from, { remove: lockedKeys });
        else if (setAside) {
          for (const path of filesSetAside(folder, setAside))
            for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
        }
        load(from);
      }),
    close() {
      isClosed = true;
      disconnect();
    },
  };
}
