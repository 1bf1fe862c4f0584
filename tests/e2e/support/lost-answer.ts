import type { Page } from '@playwright/test';

/** The next such write reaches the server, and its answer never comes back. */
export async function loseAnswer(page: Page, path: string) {
  let isLost = false;
  await page.route(`**/api${path}`, async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await route.fetch();
    return route.abort();
  });
}

export const offline = (page: Page) => page.getByText('Non riusciamo a raggiungere Premura').first();
