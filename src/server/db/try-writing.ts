import { sql } from 'kysely';
import type { Db } from './tables.ts';

/** Throws if the database is read-only or its disk is full. It needs a new file: a changed row would fit in space already taken. */
export async function tryWriting(db: Db): Promise<void> {
  await sql`create temporary table write_probe on commit drop as select 1`.execute(db);
}
