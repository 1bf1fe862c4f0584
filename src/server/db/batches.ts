import { setTimeout as sleep } from 'node:timers/promises';
import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from './tables.ts';

/** Few enough that reading and presenting them keeps nobody waiting, even on the embedded database. */
export const BATCH_ROWS = 250;

export type Batches<Item> = AsyncIterable<Item[]>;

export const inParts = <Item>(items: Item[], size: number = BATCH_ROWS): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, part) => items.slice(part * size, (part + 1) * size));

const PAUSE = { share: 1 / 4, longestMs: 25 };

/**
 * Pauses between the parts, for a share of the time that the last one took. The embedded database answers without ever
 * returning to the event loop, and a single turn of that loop would let in only one of the connections that are waiting.
 */
export async function* inTurns<Part, Result>(
  parts: Iterable<Part>,
  work: (part: Part) => Result | Promise<Result>,
): AsyncGenerator<Result> {
  let began: number | undefined;
  for (const part of parts) {
    if (began !== undefined) await sleep(Math.min((performance.now() - began) * PAUSE.share, PAUSE.longestMs));
    began = performance.now();
    yield await work(part);
  }
}

export async function* mapBatches<Item, Result>(
  batches: Batches<Item>,
  change: (items: Item[]) => Result[] | Promise<Result[]>,
): AsyncGenerator<Result[]> {
  for await (const items of batches) yield await change(items);
}

export const allOf = async <Item>(batches: Batches<Item>): Promise<Item[]> => (await Array.fromAsync(batches)).flat();

/** A query's one column. As a single value it is several times quicker to send than as rows. */
export async function columnOf<Value = string>(db: Db, query: Expression<unknown>): Promise<Value[]> {
  const { rows } = await sql<{ values: Value[] }>`select to_json(array(${query})) as "values"`.execute(db);
  return rows[0]?.values ?? [];
}

export const isAmong = (column: string, ids: string[]): RawBuilder<boolean> => sql`${sql.ref(column)} = any(${ids})`;

/**
 * An ordered query's rows, with no transaction held open. The keys are listed first, so that a row which moves meanwhile
 * comes once. When a row's turn comes, only `still` is asked of it.
 */
export async function* batchesOf<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
  key: string,
  { size, still = sql`true` }: { size?: number; still?: RawBuilder<boolean> } = {},
): AsyncGenerator<Row[]> {
  const keys = await columnOf(db, query.clearSelect().select(sql.ref(key).as('key')));
  // With no other condition left, stale statistics cannot lead the planner to read everything for each batch.
  yield* inTurns(inParts(keys, size), (some) => query.clearWhere().where(isAmong(key, some)).where(still).execute());
}
