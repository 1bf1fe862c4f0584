import { Kysely, PostgresDialect, PostgresQueryCompiler } from 'kysely';
import type { PostgresPoolClient, QueryCompiler } from 'kysely';
import type pg from 'pg';
import { StatementNames } from './statement-names.ts';
import { guarded, type RunSql } from './write-guard.ts';

/** Raised by a prepared statement once a migration has changed the columns it returns. */
const STALE_STATEMENT = '0A000';

function memoize(convert: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let converted = known.get(name);
    if (converted === undefined) known.set(name, (converted = convert(name)));
    return converted;
  };
}

const toSnakeCase = memoize((name) => name.replaceAll('"', '""').replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`));
// A leading underscore stays, as in `_id`.
const toCamelCase = memoize((name) => name.replace(/\B_([a-z])/g, (_, letter: string) => letter.toUpperCase()));

// Renaming while the SQL is written spares the copy of every query's tree that Kysely's CamelCasePlugin makes.
class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(identifier: string): string {
    return toSnakeCase(identifier);
  }
}

class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}

function toObjects({ fields, rows }: pg.QueryArrayResult<unknown[]>): Record<string, unknown>[] {
  if (rows.length === 0) return [];
  const keys = fields.map((field) => toCamelCase(field.name));
  // An object that is given many keys one by one becomes a hash table, and every later copy of it several times slower.
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  return rows.map((values) => {
    const row: Record<string, unknown> = { ...blank };
    keys.forEach((key, column) => (row[key] = values[column]));
    return row;
  });
}

function runOn(client: pg.PoolClient, names: StatementNames): RunSql {
  return async function query(text: string, values: unknown[]): Promise<Omit<pg.QueryResult, 'fields' | 'oid'>> {
    const name = values.length > 0 ? names.nameOf(text) : undefined;
    try {
      const answer = await client.query<unknown[]>({ name, text, values, rowMode: 'array' });
      // A script of several statements answers with a list.
      const result = Array.isArray(answer) ? (answer.at(-1) as pg.QueryArrayResult<unknown[]>) : answer;
      return { command: result.command, rowCount: result.rowCount, rows: toObjects(result) };
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === STALE_STATEMENT) names.forget(text);
      throw error;
    }
  };
}

export function createQueryBuilder<Tables>(pool: pg.Pool): Kysely<Tables> {
  const names = new StatementNames();
  // Kysely keeps weak tables of these. A new one for each query would fill them, and slow every garbage collection.
  const adapters = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    // The cast drops the overload for cursors, which this dialect is not given.
    const query = guarded(runOn(client, names)) as PostgresPoolClient['query'];
    const adapter = adapters.get(client) ?? { query, release: (destroy) => client.release(destroy) };
    adapters.set(client, adapter);
    return Object.assign(adapter, { query });
  }
  return new Kysely({ dialect: new SnakeCaseDialect({ pool: { connect, end: () => pool.end(), options: {} } }) });
}
