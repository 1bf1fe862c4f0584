import { test as base, expect, type Page } from '@playwright/test';
import { type ApiClient, createApiClient } from '#contract/client.ts';
import type { Role } from '#contract/endpoint.ts';
import type { Login } from '#contract/models/account.ts';
import { violationsOn } from './axe.ts';
import { type Server, START, startServer } from './server.ts';

export { expect };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };
export const PASSWORD = 'Premura.2027';
const DEMO_EMAIL = { user: 'cliente@example.com', professional: 'professionista@example.com' };

/**
 * All specs share one server with the demo data, so each makes the accounts that it changes.
 * `test.use({ settings })` at the top of a file starts another server for that file.
 */
export const test = base.extend<{ clockAtStart: void }, { settings: Record<string, string>; server: Server }>({
  settings: [{}, { scope: 'worker', option: true }],
  server: [
    async ({ settings }, use) => {
      const server = await startServer(settings);
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  clockAtStart: [
    async ({ server }, use) => {
      await server.setClock(START);
      await use();
    },
    { auto: true },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults = watchForFaults(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Collects uncaught errors and console errors. A refused request is the screen's business, not a fault. */
export function watchForFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text());
  });
  return faults;
}

export function apiOf(server: Server, login?: Login): ApiClient {
  return createApiClient({
    baseUrl: server.url,
    headers: (): Record<string, string> => (login ? { authorization: `Bearer ${login.token}` } : {}),
  });
}

/** Logs the page in without the form, as the demo account unless told otherwise. Call it before opening the app. */
export async function logIn(page: Page, server: Server, role: Role, email = DEMO_EMAIL[role]): Promise<ApiClient> {
  const login = await apiOf(server).call('POST /auth/:role', {
    params: { role },
    basic: { email, password: PASSWORD },
  });
  // The server's own answers are sandboxed, and a sandboxed document has no storage.
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(`${server.url}/blank`);
  await page.evaluate((session) => localStorage.setItem('premura-webapp:session', session), JSON.stringify(login));
  return apiOf(server, login);
}

/** Loads the app from nothing at a route. By way of `about:blank`, Chromium would start a process each time. */
export async function openAnew(page: Page, route: string): Promise<void> {
  await page.goto(`/?${crypto.randomUUID()}#${route}`);
}

export const newEmail = (): string => `${crypto.randomUUID()}@example.com`;

/** Registers a customer and gives the e-mail. */
export async function newCustomer(server: Server): Promise<string> {
  const body = {
    firstName: 'Prova',
    lastName: 'Cliente',
    email: newEmail(),
    phoneNumber: '333 1234567',
    password: PASSWORD,
    repeatPassword: PASSWORD,
    privacyPolicyAccepted: true,
  };
  return (await apiOf(server).call('POST /auth/register/user', { body })).email;
}

/** No WCAG 2.2 AA violation that axe can find, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.getByText('Caricamento…')).toHaveCount(0);
  // Contrast cannot be judged in the middle of a fade.
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  // A control that happens to be scrolled half under a sticky bar would count as too small.
  const viewport = page.viewportSize() ?? DESKTOP;
  await page.setViewportSize({ ...viewport, height: await page.evaluate(() => document.documentElement.scrollHeight) });
  await page.evaluate(() => scrollTo(0, 0));
  const violations = await violationsOn(page);
  await page.setViewportSize(viewport);
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
