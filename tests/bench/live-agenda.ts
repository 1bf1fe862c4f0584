import { chromium, type Page } from '@playwright/test';
import { dayFirst } from '#domain/calendar.ts';
import { findChromium } from '../../scripts/programs.ts';
import * as layout from './layout.ts';
import { percentile } from './load.ts';
import { progress } from './progress.ts';
import { type Result, rounded } from './results.ts';
import type { Site } from './site.ts';

const PROFESSIONALS = 4;
const WEEK = layout.COMING_DAYS.slice(0, 6);

/** Books from inside the page, so that one clock times the request and the frame that first shows the hold. */
function timeBooking(page: Page, customer: number, body: object) {
  const headers = { ...layout.asUser(layout.customerId(customer)), 'content-type': 'application/json' };
  return page.evaluate(
    async (request) => {
      const started = performance.now();
      const response = await fetch('/api/reservations', request);
      if (!response.ok) throw new Error(await response.text());
      const { _id } = (await response.json()) as { _id: string };
      while (!document.querySelector(`a[href*="${_id}"]`)) {
        if (performance.now() - started > 30_000) throw new Error('The booking never appeared');
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - started;
    },
    { method: 'POST', headers, body: JSON.stringify(body) },
  );
}

/** From sending a booking to seeing it in the professional's week view, in Chromium. */
export async function liveAgenda({ server }: Site): Promise<Result> {
  progress('A booking shown in an open agenda');
  await using browser = await chromium.launch({ executablePath: findChromium() });
  const times: number[] = [];
  for (let professional = 0; professional < PROFESSIONALS; professional++) {
    const userId = layout.professionalUserId(professional);
    const session = { token: layout.tokenOf(userId), user: { _id: userId, email: '', role: 'professional' } };
    const page = await browser.newPage();
    await page.addInitScript((text) => localStorage.setItem('premura-webapp:session', text), JSON.stringify(session));
    await page.goto(`${server.url}/#/professional/home?view=week&day=${dayFirst(layout.TODAY, '/')}`);
    await page
      .getByText(/Numero d/)
      .first()
      .waitFor({ state: 'attached' });

    for (const day of WEEK) {
      // The first free hour has gone to the bookings measured before.
      for (const hour of layout.freeHours(professional, day).slice(1)) {
        await page.waitForTimeout(250);
        const body = {
          serviceId: layout.serviceId(professional),
          from: layout.instantAt(day, hour * 60),
          mode: 'store',
        };
        times.push(await timeBooking(page, layout.CUSTOMERS - 1 - times.length, body));
      }
    }
    await page.close();
  }
  const details = `p50 ${rounded(percentile(times, 0.5))} ms, ${times.length} bookings`;
  return { name: 'A booking shown in the open agenda, p95 (ms)', value: percentile(times, 0.95), limit: 250, details };
}
