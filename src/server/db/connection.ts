import type { Kysely } from 'kysely';
import type { ConstructorOptions } from 'pg-boss';

export type DatabaseLocation = { databaseUrl: string } | { dataDir: string };

export interface Connection<Tables> {
  /** Names are camelCase here and snake_case in SQL. Keys inside JSON values stay as they are. */
  db: Kysely<Tables>;
  /** Messages sent while the database was away are lost: `onReconnect` is the cue to catch up. */
  listen(channel: string, onMessage: (payload: string) => void, onReconnect: () => void): Promise<void>;
  /** What pg-boss needs to run on this database. Stop it before closing. */
  boss: ConstructorOptions;
  /** Only the embedded database, whose one session a long read would take from everybody: a data folder for it alone. */
  withCopy?: <Result>(read: (dataDir: string) => Promise<Result>) => Promise<Result>;
  close(): Promise<void>;
}
