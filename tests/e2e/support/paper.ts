import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button } from './customer-path.ts';
import { expect, test } from './fixtures.ts';

/** What the printer would get, as a file and as the text of each page. */
export async function printed(page: Page, name: string) {
  const path = test.info().outputPath(`${name}.pdf`);
  await page.pdf({ path, preferCSSPageSize: true });
  expect(execFileSync('pdfinfo', [path]).toString()).toContain('(A4)');
  return { path, pages: execFileSync('pdftotext', ['-layout', path, '-']).toString().split('\f').slice(0, -1) };
}

export async function exported(page: Page, format: string) {
  await button(page, 'Esporta').click();
  await page.getByRole('radio', { name: format }).check();
  const download = page.waitForEvent('download');
  await button(page, 'Scarica').click();
  return readFile(await (await download).path());
}
