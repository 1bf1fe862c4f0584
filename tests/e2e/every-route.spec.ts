import { globSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatter } from '@lingui/format-po';
import { matchPath } from 'react-router-dom';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { TOURS, visit } from './support/tour.ts';

// A server of its own: a test that moves the shared one's clock ends the demo's open requests.
test.use({ settings: { DEMO_DATA: 'on' } });
test.describe.configure({ mode: 'parallel' });

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words of a language's catalogs and of its dates. */
async function vocabularyOf(locale: string) {
  // A unit and the workspace's badge read the same in both languages.
  const texts = ['min', 'Pro'];
  for (const filename of globSync(`locales/**/${locale}.po`)) {
    const catalog = await formatter().parse(readFileSync(filename, 'utf8'), {
      locale,
      sourceLocale: 'it-IT',
      filename,
    });
    texts.push(...Object.values(catalog).map(({ translation = '' }) => translation));
  }
  for (const width of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { weekday: width, month: width });
    for (let month = 0; month < 36; month++) texts.push(format.format(new Date(2027, month, 15)));
  }
  return new Set(wordsIn(texts.join(' ')));
}

/** What the page shows or reads out, but for addresses and what is marked as not in the page's language. */
function textOf(page: Page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const part of copy.querySelectorAll('script, style, noscript, [translate=no], [lang]')) part.remove();
    const texts = [...copy.querySelectorAll('*')].flatMap((element) => [
      ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ]);
    return [document.title, ...texts].join(' ').replaceAll(/\S+[@/]\S+/g, '');
  });
}

declare const answers: string[];

/** Runs in the page. Intercepting the requests from here would turn off the browser's cache. */
function keepAnswers() {
  const send = fetch;
  const keepingFetch: typeof fetch = async (...request) => {
    const response = await send(...request);
    if (/\/api\/(?!events|files)/.test(response.url)) answers.push(await response.clone().text());
    return response;
  };
  Object.assign(window, { answers: [], fetch: keepingFetch });
}

async function wordsAnswered(page: Page) {
  const text = await page.evaluate(() => answers.join(' '));
  return wordsIn(text.replaceAll(/"[\w.$]+":|\\n/g, ' '));
}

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
      const known = await vocabularyOf(preferences.locale);
      await page.addInitScript(keepAnswers);
      await page.setViewportSize(viewport);

      await page.addInitScript((text) => {
        if (location.protocol === 'http:') localStorage.setItem('premura-webapp:preferences', text);
      }, JSON.stringify(preferences));

      for (const path of await tour(page, server)) {
        await test.step(path, async () => {
          await visit(page, path);
          const shown = wordsIn(await textOf(page));
          // People's own words, and the operator's, come from the server as they were written.
          for (const word of await wordsAnswered(page)) known.add(word);
          const foreign = shown.filter((word) => !known.has(word));
          expect.soft(foreign, `words on ${path}`).toEqual([]);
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
