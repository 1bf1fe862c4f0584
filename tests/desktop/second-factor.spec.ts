import { PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { appCode, turnOnSecondFactor } from '#tests/support/second-factor.ts';
import { expect, test } from './practice.ts';

test('the login asks for the code, and ends when it is revoked from elsewhere', async ({
  computer,
  people: { professional },
}) => {
  const { key } = await turnOnSecondFactor(professional.api, PASSWORD);
  await computer.start();
  const page = await computer.window();
  await page.getByLabel('Email').fill(professional.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByLabel('Codice di verifica').fill(appCode(key, 1));
  expect((await computer.status()).user).toBeNull();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await computer.status()).connection).toBe('online');

  await professional.api.call('DELETE /users/me/logins');
  await expect(page.getByText('Questo computer è stato disconnesso')).toBeVisible();
});
