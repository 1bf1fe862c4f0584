import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { type Computer, expect } from '#tests/desktop/rig/fixtures.ts';

/** Saves the page on screen, and gives the text of its A4 PDF. */
export async function savedPdf(computer: Computer) {
  const button = (await computer.window()).getByRole('button', { name: 'Salva come PDF' });
  const files = () => globSync(join(computer.documents, '*.pdf'));
  const before = files();
  await button.click();
  await expect.poll(files).toHaveLength(before.length + 1);
  await expect(button).toBeEnabled();
  const file = files().find((name) => !before.includes(name))!;
  expect(execFileSync('pdfinfo', [file], { encoding: 'utf8' })).toContain('(A4)');
  return execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' });
}
