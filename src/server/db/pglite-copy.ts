import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';

const LOG = 'pg_wal';

/** A table that was dropped meanwhile is dropped by the log too. */
async function copyFolder(from: string, to: string, filter?: (path: string) => boolean): Promise<void> {
  await cp(from, to, { recursive: true, filter }).catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    await cp(from, to, { recursive: true, filter });
  });
}

/**
 * PostgreSQL's own base backup: the files are copied while they change, and the log that is copied after them puts
 * them right when the copy is opened. No checkpoint may run meanwhile, or it would recycle that log.
 */
export async function copyWhileInUse<Tables>(db: Kysely<Tables>, folder: string, copy: string): Promise<void> {
  await sql`select pg_backup_start('premura', true)`.execute(db);
  try {
    await copyFolder(folder, copy, (path) => path !== join(folder, LOG));
  } catch (error) {
    await sql`select pg_backup_stop(false)`.execute(db);
    throw error;
  }
  const { rows } = await sql<{ labelfile: string }>`select labelfile from pg_backup_stop(false)`.execute(db);
  await copyFolder(join(folder, LOG), join(copy, LOG));
  await writeFile(join(copy, 'backup_label'), rows[0]?.labelfile ?? '');
}
