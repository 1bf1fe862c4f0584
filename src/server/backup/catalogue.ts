import { sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';

// What a backup holds is read from the database itself, so a new table or column needs no change here.
// Every name comes back quoted, ready for SQL.

export interface Table {
  name: string;
  /** Generated columns are left out. */
  columns: { name: string; type: string }[];
}

/** The job queue's schema belongs to pg-boss: only its unfinished jobs are kept. */
const OUR_SCHEMAS = sql`(current_schema, 'sandbox', 'stripe_stand_in')`;

/** Lists of applied migrations are left out: making the tables writes them. So is the journal: desktops start over. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select c.oid::regclass::text as name,
      json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class c join pg_namespace n on n.oid = relnamespace join pg_attribute on attrelid = c.oid
    where relkind = 'r' and nspname in ${OUR_SCHEMAS} and relname !~ 'migrations(_lock)?$|^shop_journal$'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by c.oid order by 1`.execute(db);
  return rows;
}

export interface Sequence {
  name: string;
  /** Null until it is first used. */
  value: number | null;
}

export async function listSequences(db: Db): Promise<Sequence[]> {
  const { rows } = await sql<Sequence>`
    select format('%I.%I', schemaname, sequencename)::regclass::text as name, last_value as value
    from pg_sequences where schemaname in ${OUR_SCHEMAS} order by 1`.execute(db);
  return rows;
}

interface ForeignKey {
  owner: string;
  name: string;
  definition: string;
}

export async function listForeignKeys(db: Db): Promise<ForeignKey[]> {
  const { rows } = await sql<ForeignKey>`
    select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(c.oid) as definition
    from pg_constraint c join pg_namespace n on n.oid = connamespace
    where contype = 'f' and nspname in ${OUR_SCHEMAS}`.execute(db);
  return rows;
}

export async function isEmpty(db: Db): Promise<boolean> {
  return (await sql`select 1 from pg_tables where schemaname in ${OUR_SCHEMAS}`.execute(db)).rows.length === 0;
}
