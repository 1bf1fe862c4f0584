import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const SOURCE = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** What axe finds against WCAG 2.2 AA, each as its rule and its markup. */
export async function violationsOn(page: Page): Promise<string[]> {
  // Left to the builder, 1.5 MB of script would be sent and compiled twice for each check.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(SOURCE);
  const { violations } = await new AxeBuilder({ page, axeSource: ';' })
    .setLegacyMode()
    // Describing every element that passes takes longer than checking it.
    .options({ resultTypes: ['violations'] })
    // Fluent's invisible focus guards pass the focus on at once, which axe cannot see.
    .exclude('[data-tabster-dummy]')
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
