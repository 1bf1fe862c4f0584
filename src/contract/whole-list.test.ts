import { expect, it } from 'vitest';
import { type Paging, windowOf } from '#domain/paging.ts';
import { createApiClient } from './client.ts';
import { readWhole } from './whole-list.ts';

function serverWith(count: number, afterEach: (all: { _id: string }[]) => void = () => {}) {
  const all = Array.from({ length: count }, (_, at) => ({ _id: String(at) }));
  const asked: URLSearchParams[] = [];
  const fetch: typeof globalThis.fetch = (input) => {
    const query = new URL(new Request(input).url).searchParams;
    const paging: Paging = { page: Number(query.get('page')), limit: Number(query.get('limit')) };
    const { offset, limit } = windowOf(paging);
    const answer = Response.json(all.slice(offset, offset + limit), { headers: { 'odin-count': String(all.length) } });
    asked.push(query);
    afterEach(all);
    return Promise.resolve(answer);
  };
  return { all, asked, client: createApiClient({ baseUrl: 'http://localhost', headers: () => ({}), fetch }) };
}

it.each([
  [0, 1],
  [100, 1],
  [101, 2],
  [250, 3],
])('reads a list of %i in %i requests, each with the filter', async (count, requests) => {
  const { all, asked, client } = serverWith(count);
  expect(await readWhole(client, 'GET /cases', { query: { status: 'open' } })).toEqual(all);
  expect(asked.map((query) => query.get('status'))).toEqual(Array.from({ length: requests }, () => 'open'));
});

it('gives an item once, when a newer one pushes it on to the next page', async () => {
  const { all, client } = serverWith(150, (items) => items.unshift({ _id: `new ${items.length}` }));
  const before = [...all];
  expect(await readWhole(client, 'GET /cases', {})).toEqual(before);
});
