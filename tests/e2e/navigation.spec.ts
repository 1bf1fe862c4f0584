import type { Page, Route } from '@playwright/test';
import { openPractice } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** The next request that matches, which waits until the test lets it go. */
async function hold(page: Page, url: string): Promise<{ held: Promise<Route> }> {
  const { promise, resolve } = Promise.withResolvers<Route>();
  await page.route(url, resolve, { times: 1 });
  return { held: promise };
}

test('a slow screen says that it is coming and opens at its top, and Back returns to where one was', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await expect(button(page, 'Fisioterapia')).toBeVisible();
  const { held } = await hold(page, '**/assets/who-we-are-page-*.js');
  await link(page, 'Chi siamo').click();
  const pending = page.locator('[aria-live=polite]', { hasText: 'Caricamento…' });
  await expect(pending).toHaveCount(1);
  const before = await scrolled(page);
  expect(before).toBeGreaterThan(PHONE.height);

  await (await held).continue();
  await expect(page).toHaveTitle(/^Chi siamo/);
  await expect(pending).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
  expect(await scrolled(page)).toBe(0);

  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(before);

  // After a reload the screen is short until its data comes.
  const { held: categories } = await hold(page, '**/api/categories*');
  await page.reload();
  await expect(link(page, 'Chi siamo')).toBeVisible();
  await (await categories).continue();
  await expect(button(page, 'Fisioterapia')).toBeVisible();
  await expect.poll(() => scrolled(page)).toBe(before);

  // A typed address is a new visit, even to a screen that was left further down.
  await page.goto('/#/login');
  await expect(page).toHaveTitle(/^Acce/);
  await page.goto('/#/');
  await expect(button(page, 'Fisioterapia')).toBeVisible();
  expect(await scrolled(page)).toBe(0);
});

test('a superseded read is dropped, a write reads only what it changed, and Back spares a dialog', async ({
  page,
  server,
}) => {
  await openPractice(page, server);
  const listening = page.waitForResponse('**/api/events');
  await page.goto('/#/professional/services');
  await listening;
  await link(page, 'Clienti').click();

  const search = page.getByRole('searchbox');
  const { held } = await hold(page, '**/api/clients?*=ross*');
  await search.fill('ross');
  const request = (await held).request();
  const dropped = page.waitForEvent('requestfailed', (failed) => failed === request);
  await search.fill('');
  await dropped;

  await button(page, 'Nuovo cliente').first().click();
  const name = page.getByRole('dialog').getByLabel('Nome');
  await name.fill('Scartata');
  await name.press('Escape');
  await button(page, 'Chiudi senza salvare').click();
  await button(page, 'Nuovo cliente').first().click();
  await expect(name).toHaveValue('');
  await name.fill('Anna Neri');
  await page.evaluate(() => history.back());
  await button(page, 'Continua a scrivere').click();
  await expect(name).toHaveValue('Anna Neri');
  await name.press('Enter');
  await expect(heading(page, 'Anna Neri')).toBeVisible();

  await page.getByLabel('Note private').fill('Preferisce il mattino');
  const asked: string[] = [];
  page.on('request', (sent) => asked.push(`${sent.method()} ${new URL(sent.url()).pathname}`));
  await button(page, /^Salva/).click();
  await expect.poll(() => asked.join()).toMatch(/PUT \/api\/clients\/.*GET \/api\/clients\//);
  expect(asked.filter((call) => /notifications|professionaldatas/.test(call))).toEqual([]);
});
