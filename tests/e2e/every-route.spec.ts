import { globSync, readFileSync } from 'node:fs';
import { matchPath } from 'react-router-dom';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { watchForeignWords } from './support/foreign-words.ts';
import { TOURS, visit } from './support/tour.ts';

// A server of its own: a test that moves the shared one's clock ends the demo's open requests.
test.use({ settings: { DEMO_DATA: 'on' } });
test.describe.configure({ mode: 'parallel' });

const LOOKS = [
  { locale: 'it-IT', viewport: PHONE, darkTheme: false },
  { locale: 'en-US', viewport: DESKTOP, darkTheme: true },
];

for (const [role, tour] of Object.entries(TOURS)) {
  for (const { viewport, ...preferences } of LOOKS) {
    test(`a ${role}'s every screen is accessible and in ${preferences.locale}, at ${viewport.width} px`, async ({
      page,
      server,
    }) => {
      test.slow();
      const foreignWords = await watchForeignWords(page, preferences.locale);
      await page.setViewportSize(viewport);

      await page.addInitScript((text) => {
        if (location.protocol === 'http:') localStorage.setItem('premura-webapp:preferences', text);
      }, JSON.stringify(preferences));

      for (const path of await tour(page, server)) {
        await test.step(path, async () => {
          await visit(page, path);
          expect.soft(await foreignWords(), `words on ${path}`).toEqual([]);
          await expectAccessible(page);
        });
      }
    });
  }
}

test('the tours leave no route out', async ({ page, server }) => {
  const visited: string[] = [];
  for (const tour of Object.values(TOURS)) visited.push(...(await tour(page, server)));
  const paths = visited.map((path) => path.split('?')[0]!);
  const declared = globSync('src/renderer/app/routes/*.tsx')
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/path: '([^']+)'/g)].map(([, path]) => path!))
    // The desktop tests visit those, and the last only leads to the agenda.
    .filter((path) => !path.startsWith('desktop/') && path !== 'professional');

  expect(declared.length).toBeGreaterThan(50);
  const isVisited = (route: string) =>
    paths.some((path) => matchPath(`/${route}`, path) ?? matchPath(`/professional/${route}`, path));
  expect(declared.filter((route) => !isVisited(route))).toEqual([]);
});
