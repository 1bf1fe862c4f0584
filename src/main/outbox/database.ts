import Sqlite, { type Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const TABLES = ['entries', 'renamed'];
/** A search for rows beyond the damage gives up after so many row numbers with none. */
const LONGEST_GAP = 5000;

/** Why a file was set aside, which is also how its name starts. */
type Reason = 'damaged' | 'later' | 'salvage';
type Row = Record<string, unknown>;

class Damaged extends Error {}
class FromLaterVersion extends Error {}

export const isDamage = (error: unknown): boolean =>
  error instanceof Damaged ||
  (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(error.code));

function open(path: string, migrations: string[]): Database {
  const db = new Sqlite(path);
  try {
    const version = Number(db.pragma('user_version', { simple: true }));
    if (version > migrations.length) throw new FromLaterVersion();
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Damaged();
    // macOS leaves a plain fsync in the disk's own cache.
    for (const setting of ['journal_mode = wal', 'synchronous = full', 'fullfsync = on', 'secure_delete = on'])
      db.pragma(setting);
    for (const [index, statements] of migrations.entries()) {
      if (index >= version) db.transaction(() => db.exec(statements).pragma(`user_version = ${index + 1}`))();
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export const databasePath = (folder: string): string => join(folder, 'outbox.sqlite');

export const filesSetAside = (folder: string, reason?: Reason): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\w+-\d+\.sqlite$/.test(name) && name.startsWith(reason ?? ''))
    .map((name) => join(folder, name));

export function asidePath(folder: string, reason: Reason, time = Date.now()): string {
  const path = join(folder, `${reason}-${time}.sqlite`);
  return existsSync(path) ? asidePath(folder, reason, time + 1) : path;
}

function move(from: string, to: string): void {
  for (const suffix of ['', '-wal']) if (existsSync(from + suffix)) renameSync(from + suffix, to + suffix);
  rmSync(`${from}-shm`, { force: true });
}

/** One by one, since a scan would stop at the first bad page. */
function readableRows(db: Database, table: string): Row[] {
  function read<Value>(query: () => Value): Value | undefined {
    try {
      return query();
    } catch (error) {
      if (error instanceof Sqlite.SqliteError) return undefined;
      throw error;
    }
  }
  const byNumber = read(() => db.prepare<[number], Row>(`select * from ${table} where rowid = ?`));
  if (!byNumber) return [];
  const last = read(() => db.prepare<[], number>(`select max(rowid) from ${table}`).pluck().get());
  const first = read(() => db.prepare<[], number>(`select min(rowid) from ${table}`).pluck().get());
  const rows: Row[] = [];
  const start = first ?? Math.max(1, (last ?? 0) - 10 * LONGEST_GAP);
  for (let number = start, found = start; number <= (last ?? found + LONGEST_GAP); number++) {
    const row = read(() => byNumber.get(number));
    if (!row) continue;
    rows.push(row);
    found = number;
  }
  return rows;
}

function copyRows(from: Database, to: Database): void {
  to.transaction(() => {
    for (const table of TABLES) {
      for (const row of readableRows(from, table)) {
        const names = Object.keys(row);
        try {
          to.prepare(`insert or ignore into ${table} (${names.join()}) values (${names.map(() => '?').join()})`).run(
            Object.values(row),
          );
        } catch (error) {
          // Damage can leave a value of the wrong type.
          if (!(error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_CONSTRAINT'))) throw error;
        }
      }
    }
  })();
}

/** The file is `salvage-…` until its rows are safe, so a crash halfway only means doing it again. */
function salvage(folder: string, into: Database): void {
  for (const path of filesSetAside(folder, 'salvage')) {
    const damaged = new Sqlite(path, { readonly: true });
    try {
      // Without it, a file that was cut short gives no row at all.
      damaged.unsafeMode().pragma('writable_schema = on');
      copyRows(damaged, into);
    } catch (error) {
      if (!isDamage(error)) throw error;
    } finally {
      damaged.close();
    }
    move(path, asidePath(folder, 'damaged'));
  }
}

/** What an earlier version set aside comes back as soon as a version can read it. */
function takeBack(folder: string, into: Database, migrations: string[]): void {
  for (const path of filesSetAside(folder, 'later')) {
    try {
      const aside = open(path, migrations);
      try {
        copyRows(aside, into);
      } finally {
        aside.close();
      }
      rmSync(path);
    } catch (error) {
      if (isDamage(error)) move(path, asidePath(folder, 'salvage'));
      else if (!(error instanceof FromLaterVersion)) throw error;
    }
  }
}

/** Never deletes work: a file that cannot be used is set aside, and a new one starts with what could be read of it. */
export function openDurableDatabase(folder: string, migrations: string[], { isDamaged = false } = {}): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = databasePath(folder);
  if (isDamaged) move(path, asidePath(folder, 'salvage'));
  let db: Database;
  try {
    db = open(path, migrations);
  } catch (error) {
    if (!isDamage(error) && !(error instanceof FromLaterVersion)) throw error;
    move(path, asidePath(folder, isDamage(error) ? 'salvage' : 'later'));
    db = open(path, migrations);
  }
  try {
    takeBack(folder, db, migrations);
    salvage(folder, db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
