import { globSync, readFileSync } from 'node:fs';
import { matchPath } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { watchForeignWords } from './support/foreign-words.ts';
import { NOT_FOUND, TOURS, visit, walkTo } from './support/tour.ts';

// A server of its own: a test that moves the shared one's clock ends the demo's open requests.
test.use({ settings: { DEMO_DATA: 'on' } });
test.describe.configure({ mode: 'parallel' });

const LOOKS = [
  { locale: 'it-IT', viewport: PHONE, darkTheme: false, open: IS_THOROUGH ? visit : walkTo },
  { locale: 'en-US', viewport: DESKTOP, darkTheme: true, open: walkTo },
];

for (const [role, tour] of Object.entries(TOURS)) {
  for (const { viewport, open, ...preferences } of LOOKS) {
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
          await open(page, path);
          expect.soft(NOT_FOUND.test(await page.title()), `${path} has no route`).toBe(path === '/nowhere');
          expect.soft(await foreignWords(), `words on ${path}`).toEqual([]);
          await expectAccessible(page);
        });
      }
    });
  }
}

const IN_DESKTOP_TESTS = [pages.desktopSetup, pages.diagnostics, pages.conflicts, pages.installer];

// With the tours above, this shows that whatever the server or the desktop app links to is a real route.
test('the tours leave no page out', async ({ page, server }) => {
  const visited: string[] = [];
  for (const tour of Object.values(TOURS)) visited.push(...(await tour(page, server)));
  const paths = visited.map((path) => path.split('?')[0]!);
  const declared = Object.values(pages)
    .map((path) => (typeof path === 'string' ? path : Reflect.apply(path, null, [':a', ':b', ':c'])))
    // The workspace only leads to the agenda.
    .filter((path) => ![...IN_DESKTOP_TESTS, pages.workspace].includes(path));

  expect(declared.length).toBeGreaterThan(50);
  expect(declared.filter((route) => !paths.some((path) => matchPath(route, path)))).toEqual([]);

  const tables = globSync('src/renderer/app/routes/*').map((file) => readFileSync(file, 'utf8'));
  expect(tables.join('').match(/\bpath: (?!pages\.).*/g), 'routes that are not in domain/pages.ts').toBeNull();
});
