import { setImmediate as otherWork } from 'node:timers/promises';
import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from './tables.ts';

/** Few enough that reading and presenting them keeps nobody waiting, even on the embedded database. */
export const BATCH_ROWS = 250;

export type Batches<Item> = AsyncIterable<Item[]>;

export const inParts = <Item>(items: Item[], size: number = BATCH_ROWS): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, part) => items.slice(part * size, (part + 1) * size));

/** Lets other requests through between the parts: the embedded database answers without ever returning to the event loop. */
export async function* inTurns<Part, Result>(
  parts: Iterable<Part> | AsyncIterable<Part>,
  work: (part: Part) => Result | Promise<Result>,
): AsyncGenerator<Result> {
  let isFirst = true;
  for await (const part of parts) {
    if (!isFirst) await otherWork();
    isFirst = false;
    yield await work(part);
  }
}

export const allOf = async <Item>(batches: Batches<Item>): Promise<Item[]> => (await Array.fromAsync(batches)).flat();

/** A query's one column. As a single value it is several times quicker to send than as rows. */
export async function columnOf<Value = string>(db: Db, query: Expression<unknown>): Promise<Value[]> {
  const { rows } = await sql<{ values: Value[] }>`select to_json(array(${query})) as "values"`.execute(db);
  return rows[0]?.values ?? [];
}

export const isAmong = (column: string, ids: string[]): RawBuilder<boolean> => sql`${sql.ref(column)} = any(${ids})`;

/** An ordered query's rows, with no transaction held open. The keys are listed first, so that a row which moves meanwhile comes once. */
export async function* batchesOf<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
  key: string,
  size?: number,
): AsyncGenerator<Row[]> {
  const keys = await columnOf(db, query.clearSelect().select(sql.ref(key).as('key')));
  // With no other condition left, stale statistics cannot lead the planner to read everything for each batch.
  yield* inTurns(inParts(keys, size), (some) => query.clearWhere().where(isAmong(key, some)).execute());
}
