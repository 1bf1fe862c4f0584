import Sqlite from 'better-sqlite3';
import { existsSync, rmSync } from 'node:fs';
import { DAY } from '#domain/time.ts';
import { databasePath, filesSetAside } from './database.ts';
import { SENT_DAYS } from './outbox.ts';

/** What a closed outbox holds, which can be told without its key. */
interface Leftovers {
  unsent: number;
  /** There is a file that may hold more. */
  hasUnreadable: boolean;
  /** A restored server could still need some of the sent changes. */
  hasRecentlySent: boolean;
}

export function leftoversIn(folder: string): Leftovers {
  const hasUnreadable = filesSetAside(folder).length > 0;
  if (!existsSync(databasePath(folder))) return { unsent: 0, hasUnreadable, hasRecentlySent: false };
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(databasePath(folder));
    const [unsent = 0, lastSentAt = 0] =
      db
        .prepare<[], number[]>('select count(*) - count(sent_at), coalesce(max(sent_at), 0) from entries')
        .raw()
        .get() ?? [];
    return { unsent, hasUnreadable, hasRecentlySent: lastSentAt > Date.now() - SENT_DAYS * DAY };
  } catch {
    // Damaged, or from a later version: the next login deals with it.
    return { unsent: 0, hasUnreadable: true, hasRecentlySent: false };
  } finally {
    db?.close();
  }
}

export const removeOutbox = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
