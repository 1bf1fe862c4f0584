import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { mailIn } from '#tests/support/mailbox.ts';
import { button, heading, link, searchFor } from './support/customer-path.ts';
import { expect, logIn, newCustomer, PASSWORD, PHONE, test } from './support/fixtures.ts';

const NEW_PASSWORD = 'Unaltra.2028';

test.use({ viewport: PHONE });

async function chooseNewPassword(page: Page) {
  await page.getByLabel('Nuova password', { exact: true }).fill(NEW_PASSWORD);
  await page.getByLabel('Ripeti la password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
}

test('a forgotten password is reset from the mail, once', async ({ page, server }) => {
  const email = await newCustomer(server);
  const form = page.getByRole('form', { name: 'Accesso clienti' });
  await page.goto('/#/login');
  await form.getByLabel('Email').fill(` ${email.toUpperCase()} `);
  await form.getByRole('button', { name: 'Password dimenticata?' }).click();
  await button(page, 'Invia il link').click();
  await expect(page.getByText('Controlla la posta')).toBeVisible();

  const resetLink = (await mailIn(server.url, email, /password/)).linkTo('password-reset');
  await page.goto(resetLink);
  await chooseNewPassword(page);
  await expect(heading(page, 'Password modificata')).toBeVisible();
  await page.goto(resetLink);
  await expect(page.getByText('Questo link non vale più')).toBeVisible();

  await page.goto('/#/login');
  await form.getByLabel('Email').fill(email);
  for (const [password, outcome] of [
    [PASSWORD, page.getByText('Email o password errate')],
    [NEW_PASSWORD, link(page, 'Il tuo profilo')],
  ] as const) {
    await form.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
    await expect(outcome).toBeVisible();
  }
});

test('a customer keeps a favourite, edits the profile, asks for help, takes their data and leaves', async ({
  page,
  server,
}) => {
  const api = await logIn(page, server, 'user', await newCustomer(server));
  await page.goto('/');
  await searchFor(page, 'Nutrizione');
  await page.getByRole('article').first().getByRole('link').click();
  await expect(link(page, 'Recensioni')).toBeVisible();
  await button(page, /tra i preferiti$/).click();
  await link(page, 'Menu').click();
  await link(page, 'Preferiti').click();
  await expect(page.getByRole('article')).toHaveCount(1);

  await link(page, 'Il tuo profilo').click();
  const buffer = await sharp({ create: { width: 600, height: 400, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'io.jpg', mimeType: 'image/jpeg', buffer });
  await expect(button(page, 'Cambia foto')).toBeVisible();
  await page.getByLabel(/^Telefono/).fill('333 123 45 67');
  await link(page, 'Cambia password').click();
  await page.getByLabel('Password attuale', { exact: true }).fill(PASSWORD);
  await chooseNewPassword(page);
  await expect(page.getByLabel(/^Telefono/)).toHaveValue('333 123 45 67');
  await button(page, 'Conferma').click();
  await expect(page.getByText('Profilo aggiornato')).toBeVisible();

  await page.goto('/#/assistance');
  await page.getByLabel('Messaggio').fill('Come cambio email?');
  await button(page, 'Invia').click();
  await expect(heading(page, 'Richiesta di assistenza inviata')).toBeVisible();

  await link(page, 'Il tuo profilo').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Scarica i miei dati').click()]);
  const data = await readFile(await download.path(), 'utf8');
  for (const text of ['+393331234567', 'Come cambio email?']) expect(data).toContain(text);

  await button(page, 'Elimina profilo').click();
  await button(page, 'Elimina per sempre').click();
  await expect(page.getByText('Il tuo profilo è stato eliminato')).toBeVisible();
  await expect(link(page, 'Accedi o registrati')).toBeVisible();
  await expect(api.call('GET /userDatas/me')).rejects.toMatchObject({ status: 401 });
});
