import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, it } from 'vitest';
import { extractor, faultOf } from './messages.ts';

async function extract(code: string) {
  const ids: string[] = [];
  await extractor().extract('texts.ts', code, ({ id }) => ids.push(id), { linguiConfig: getConfig() });
  return ids;
}

it('extracts a plain text, one with values and one with an id of its own', async () => {
  const code = `[msg("L'ora"), say(msg('Ciao {name}', { name })), msg({ id: 'other', message: "L'ora" })]`;
  expect(await extract(code)).toEqual(["L'ora", 'Ciao {name}', 'other']);
});

it.each(['msg(`Ciao ${name}`)', 'msg(text)'])('refuses %s, which no catalog could hold', async (code) => {
  await expect(extract(code)).rejects.toThrow(/plain string/);
});

it.each([
  ['Ciao', undefined, /not extracted/],
  ['Ciao', '', /not translated/],
  ['Ciao {name}', 'Hello {nome}', /placeholders/],
  // In ICU this apostrophe quotes the braces.
  ['Di {name}', "Of '{name}'", /placeholders/],
  ['{n, plural, one {{name}} other {tutti}}', '{n, plural, one {one} other {all}}', /placeholders/],
])('finds fault with %s as %s', (italian, english, fault) => {
  expect(faultOf(italian, english)).toMatch(fault);
});

it('accepts a translation with the same placeholders in another order', () => {
  expect(faultOf("L'ora di {a} con {b}", '{b} at {a}')).toBeUndefined();
});

// The renderer merges catalogs as their screens load, so the last one would win.
it('translates a text alike in every catalog of the renderer', async () => {
  const catalogs = (await getCatalogs(getConfig())).filter(({ path }) => !/locales\/(server|main)\//.test(path));
  const read = await Promise.all(catalogs.map((catalog) => catalog.read('en-US')));
  const entries = read.flatMap((messages) => Object.entries(messages ?? {}));
  const last = new Map(entries);
  const disagreements = entries
    .filter(([id, { translation }]) => translation !== last.get(id)?.translation)
    .map(([id, { message, translation }]) => [message ?? id, translation, last.get(id)?.translation]);
  expect(entries).not.toEqual([]);
  expect(disagreements).toEqual([]);
});
