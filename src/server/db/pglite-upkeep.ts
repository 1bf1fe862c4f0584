import { sql } from 'kysely';
import type { Kysely } from 'kysely';

/**
 * PGlite runs no background processes. Without this, dead rows would pile up, the planner would know nothing
 * of the tables, and the write-ahead log would grow for a restart after a crash to replay.
 */
export async function tidyUp<Tables>(db: Kysely<Tables>): Promise<void> {
  // Autovacuum's own rule: fifty rows and a tenth of the table have changed.
  const { rows } = await sql<{ name: string }>`
    select relid::regclass::text as name from pg_stat_all_tables join pg_class on pg_class.oid = relid
    where relkind = 'r' and greatest(n_dead_tup, n_mod_since_analyze) > 50 + reltuples / 10`.execute(db);
  for (const { name } of rows) await sql`vacuum (analyze) ${sql.raw(name)}`.execute(db);
  await sql`checkpoint`.execute(db);
}
