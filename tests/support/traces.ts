import { sql } from 'kysely';
import type { World } from './world.ts';

/** The tables in which any column still holds one of these words. */
export async function tablesHolding(world: World, words: string[]) {
  const { rows } = await sql<{
    tablename: string;
  }>`select tablename from pg_tables where schemaname = 'public'`.execute(world.app.db);
  const found = [];
  for (const { tablename } of rows) {
    const hits = await sql`select 1 from ${sql.id(tablename)} t where t::text ~* ${words.join('|')}`.execute(
      world.app.db,
    );
    if (hits.rows.length > 0) found.push(tablename);
  }
  return found;
}
