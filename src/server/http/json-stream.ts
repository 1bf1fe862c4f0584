import type { Batches } from '#server/db/batches.ts';

const isBatches = (value: unknown): value is Batches<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

async function* arrayOf(batches: Batches<unknown>): AsyncGenerator<string> {
  let before = '[';
  for await (const items of batches) {
    if (items.length === 0) continue;
    yield before + JSON.stringify(items).slice(1, -1);
    before = ',';
  }
  yield before === '[' ? '[]' : ']';
}

/** An object as JSON text, in pieces. A field that holds batches becomes one array, and is read only when its turn comes. */
export async function* jsonOf(fields: object): AsyncGenerator<string> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [index, [name, value]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(name)}:`;
    if (isBatches(value)) yield* arrayOf(value);
    else yield JSON.stringify(value);
  }
  yield '}';
}
