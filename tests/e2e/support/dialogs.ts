import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './fixtures.ts';

export const focusIn = (part: Locator) => expect(part.and(part.page().locator(':focus-within'))).toHaveCount(1);

/** With the keyboard alone: the dialog opens, is accessible, keeps the focus in, and gives it back to its button. */
export async function expectSoundDialog(page: Page, opener: Locator): Promise<void> {
  const dialog = page.getByRole('dialog');
  await opener.press('Enter');
  await focusIn(dialog);
  await expectAccessible(page);
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Tab', 'Tab']) {
    await page.keyboard.press(key);
    await focusIn(dialog);
  }
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(opener).toBeFocused();
}
