import type { Page, Route } from '@playwright/test';
import { button, heading, link, what, where } from './support/customer-path.ts';
import { apiOf, expect, expectAccessible, logIn, PHONE, test } from './support/fixtures.ts';

const MILANO = 'lat=45.46&lng=9.19';
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const cards = (page: Page) => page.getByRole('article');
const settled = (page: Page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0);

test('the box takes the keys, outlives late answers, Back and reload, and tells nobody who asks', async ({
  page,
  server,
}) => {
  await logIn(page, server, 'user');
  const logins: (string | undefined)[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/search')) logins.push(request.headers().authorization);
  });
  await page.goto('/');

  await test.step('a late answer changes nothing', async () => {
    const late = Promise.withResolvers<Route>();
    await page.route('**/api/search/suggestions?q=dieta', (route) => late.resolve(route));
    await what(page).fill('dieta');
    const held = await late.promise;
    await what(page).fill('sciatica');
    await expect(group(page, 'A chi rivolgerti')).toContainText('Fisioterapia');
    await held.continue();
    await expect(page.getByRole('listbox')).not.toContainText('Nutrizione');
    await expectAccessible(page);
  });

  await test.step('only the arrows choose, and typing undoes it', async () => {
    const marked = page.getByRole('option', { selected: true });
    await expect(marked).toHaveCount(0);
    await what(page).press('ArrowUp');
    await expect(marked).toHaveText('Cerca «sciatica»');
    await expect(what(page)).toHaveAttribute('aria-activedescendant', (await marked.getAttribute('id')) ?? '');
    await what(page).press('Space');
    await expect(marked).toHaveCount(0);
    await what(page).press('Escape');
    await expect(what(page)).toHaveAttribute('aria-expanded', 'false');
    await what(page).press('ArrowDown');
    await expect(group(page, 'A chi rivolgerti')).toBeVisible();
    await what(page).press('Enter');
    await expect(where(page)).toBeFocused();
  });

  await page.reload();
  await expect(what(page)).toHaveValue('sciatica ');
  // An address that was typed and not picked is looked up, not ignored.
  await where(page).fill('milano');
  await button(page, 'Cerca').click();
  await expect(page).toHaveURL(/#\/professionals\?lat=.*&q=sciatica$/);
  await expect(cards(page).first()).toBeVisible();
  await expectAccessible(page);

  await test.step('the order and the time of day', async () => {
    await page.getByLabel('Ordina per').selectOption('price');
    await page.getByLabel('Orario').selectOption('afternoon');
    await page.reload();
    await expect(page.getByLabel('Ordina per')).toHaveValue('price');
    await expect(cards(page).first()).toBeVisible();
    const service = await cards(page).first().locator('small').last().innerText();
    const terms = await cards(page).locator('strong', { hasText: /€$/ }).allInnerTexts();
    expect(terms).toHaveLength(await cards(page).count());
    const prices = terms.map((text) => Number(/(\d+),\d\d\s€$/.exec(text)?.[1]));
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    for (const time of await button(page, /^Prenota per/).allInnerTexts()) expect(time).toMatch(/^1[3-7]:/);
    await page.getByText('Come ordiniamo i risultati').click();
    await expect(page.getByText('Nessuno paga')).toBeVisible();

    await cards(page).first().getByRole('link').click();
    const first = page
      .getByRole('listitem')
      .filter({ has: link(page, /^Prenota /) })
      .first();
    await expect(first).toContainText(`${service}Dalla tua ricerca`);
    expect(page.url()).not.toContain('sciatica');
    await page.goBack();
  });

  await test.step('another address keeps the filters, and other words start anew', async () => {
    await where(page).fill('roma');
    await page.getByRole('option', { name: /^Roma/ }).first().click();
    await expect(page).toHaveURL(/lat=41.*sort=price/);
    await page.getByRole('slider').fill('5');
    await expect(page).toHaveURL(/distance=5/);
    await what(page).fill('dieta');
    await what(page).press('Enter');
    await expect(page).toHaveURL(/lat=41.*q=dieta$/);
    await expect(page.getByRole('slider')).toHaveValue('20');
    await expect(cards(page).first()).toContainText(/ · (In studio|A domicilio)/);
    await expect(page.getByLabel('Ordina per')).toHaveValue('');
    await page.goBack();
    await expect(what(page)).toHaveValue('sciatica');
    await page.goBack();
    await expect(heading(page, /^Chi si prende cura/)).toBeVisible();
    await expect(what(page)).toHaveValue('sciatica');
  });

  expect(new Set(logins)).toEqual(new Set([undefined]));
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/sciatica|dieta/);
});

test('an emergency shows its numbers first, above a keyboard too', async ({ page }) => {
  // What a keyboard leaves of a phone's screen.
  await page.setViewportSize({ ...PHONE, height: 420 });
  await page.goto('/');
  const call = link(page, 'Chiama il 112');
  for (const [words, number] of [
    ['voglio uccidermi', 'tel:0223272327'],
    ['mio marito mi picchia', 'tel:1522'],
    ['dolore al petto dopo palestra', 'tel:112'],
  ] as const) {
    await what(page).fill(words);
    await settled(page);
    await expect(page.getByRole('alert').getByRole('link').last()).toHaveAttribute('href', number);
    await expect(call).toBeInViewport({ ratio: 1 });
  }
  await what(page).press('Tab');
  await expect(call).toBeFocused();
  // The list closes, and the number stays.
  await page.keyboard.press('Tab');
  await expect(where(page)).toBeFocused();
  await expect(page.getByRole('listbox')).toHaveCount(0);
  await expect(call).toBeVisible();
  await what(page).press('Enter');
  await expect(heading(page, 'Professionisti')).toBeVisible();
  await expect(call).toHaveAttribute('href', 'tel:112');
  await expectAccessible(page);
});

test('a typed town needs no address, and results that cannot load still give 112', async ({ page }) => {
  await page.goto('/');
  await what(page).fill('fisioterapista roma');
  await expect(group(page, 'A chi rivolgerti')).toBeVisible();
  await settled(page);
  await what(page).press('Enter');
  await expect(cards(page).first()).toContainText('Roma');

  // In a tab whose console is not watched: a page that breaks says so there.
  const broken = await page.context().newPage();
  await broken.route('**/api/**', (route) => route.abort());
  await broken.goto(page.url());
  await expect(link(broken, 'In un’emergenza chiama il 112')).toHaveAttribute('href', 'tel:112');
});

test('a name needs no address, and a dead end offers what would work', async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const [far] = await apiOf(server).call('GET /professional-datas/shops', { query: { near: '12.49,41.9,20' } });
  const name = `${far?.firstName} ${far?.lastName}`;
  await page.goto('/');
  await what(page).fill(name);
  await group(page, 'Professionisti').getByRole('option', { name }).click();
  await expect(heading(page, name)).toBeVisible();
  await page.goBack();
  await what(page).press('Enter');
  await expect(cards(page).first()).toContainText('Ha il nome che cerchi');
  await expect(page.getByText('Scrivi qui sopra dove cerchi')).toBeVisible();
  await where(page).fill('milano');
  await where(page).press('Enter');
  await expect(cards(page).filter({ hasText: name })).toContainText('fuori dalla tua zona');

  await page.goto(`/#/professionals?${MILANO}&q=zzqqxx`);
  await expect(page.getByText('Non conosciamo queste parole')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Filtri' })).toHaveCount(0);

  // A village north of Milano.
  await page.goto('/#/professionals?lat=45.62&lng=9.3&q=yoga&distance=1&reservationMode=store');
  const wider = button(page, /^Allarga a \d+ km/);
  const promised = await wider.locator('small').innerText();
  await expectAccessible(page);
  await wider.click();
  await expect(page.getByRole('status').filter({ hasText: promised })).toBeVisible();
  await expect(page.locator('main :focus').getByRole('article').first()).toBeVisible();

  await test.step('the filter of specialities leads on from words that name none', async () => {
    await page.goto(`/#/home-services?${MILANO}`);
    await page.getByRole('searchbox').fill('fisioterapista');
    await page
      .getByRole('navigation', { name: 'Suggerimenti' })
      .getByRole('link', { name: /^Fisioterapia/ })
      .first()
      .click();
    await expect(heading(page, 'Fisioterapia')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('fisioterapista');
  });

  await test.step('with no suggestions the box still searches', async () => {
    await page.route('**/api/search/suggestions?*', (route) => route.abort());
    await page.goto('/#/');
    await what(page).fill('massaggio');
    await expect(page.getByText('I suggerimenti non sono disponibili')).toBeVisible();
    await what(page).press('Enter');
    await expect(cards(page).first()).toBeVisible();
  });
});
