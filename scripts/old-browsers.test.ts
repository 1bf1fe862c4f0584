import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OLDEST_IOS, tooNewIn } from './old-browsers.ts';

const root = join(import.meta.dirname, '..');

test.each([
  'Map.groupBy(rows, byDay)',
  'Object.groupBy(rows, byDay)',
  'Promise.withResolvers()',
  'AbortSignal.any([one, other])',
  'URL.canParse(text)',
  'Response.json(body)',
  'mine.union(theirs)',
  'dialog.showPopover()',
  'document.startViewTransition(draw)',
  'navigator.vibrate(100)',
  'requestIdleCallback(work)',
  'new BarcodeDetector()',
  'Temporal.Now.instant()',
  'days.values().map(String)',
  'text.matchAll(/(a)/g).toArray()',
])('%s is too new', (code) => {
  expect(tooNewIn(code)).not.toEqual([]);
});

test.each([
  'rows.toSorted().at(-1)',
  'AbortSignal.timeout(1)',
  'Object.values(rows).map(String)',
  '[...days.values()].map(String)',
  'navigator.vibrate?.(100)',
  '// Map.groupBy would crash.',
])('%s is not', (code) => {
  expect(tooNewIn(code)).toEqual([]);
});

test(`nothing that a browser runs needs more than iOS ${OLDEST_IOS}`, () => {
  const files = globSync(['src/{renderer,contract,domain}/**/*.{ts,tsx}', 'resources/public/*.js'], { cwd: root });
  const shipped = files.filter((file) => !/\.(test|d)\.ts$/.test(file));
  expect(shipped.length).toBeGreaterThan(100);
  expect(
    shipped.flatMap((file) => tooNewIn(readFileSync(join(root, file), 'utf8')).map((use) => `${file}: ${use}`)),
  ).toEqual([]);
});
