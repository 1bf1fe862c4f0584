import type { Page } from '@playwright/test';
import { mailIn } from '#tests/support/mailbox.ts';
import { appCode } from '#tests/support/second-factor.ts';
import { openPractice } from './support/agenda.ts';
import { button, heading, link } from './support/customer-path.ts';
import { apiOf, expect, expectAccessible, newCustomer, newEmail, PASSWORD, PHONE, test } from './support/fixtures.ts';

async function fillLogin(page: Page, form: string, email: string, password = PASSWORD) {
  const fields = page.getByRole('form', { name: form }).getByRole('textbox');
  await fields.nth(0).fill(email);
  await fields.nth(1).fill(password);
  await page.keyboard.press('Enter');
}

test('a mistyped address is questioned, disowned by its owner, corrected and confirmed', async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const name = crypto.randomUUID().slice(0, 8);
  const [mistyped, right, password] = [`${name}@libero.it`, newEmail(), 'Con_trattino 27'];
  await page.goto('/#/register/user');
  await page.getByLabel('Nome', { exact: true }).fill('Nomeraro');
  await page.getByLabel('Cognome').fill('Prova');
  await page.getByLabel('Email').fill(`${name}@libreo.it`);
  await button(page, `Intendevi ${mistyped}?`).click();
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Ripeti la password').fill(password);
  await page.getByLabel(/^Ho letto/).check();
  await expect(page.getByLabel(/newsletter/)).not.toBeChecked();
  await button(page, 'Registrati').click();
  await expect(page.getByText(`${mistyped} è il tuo indirizzo?`)).toBeVisible();

  const welcome = await mailIn(server.url, mistyped);
  expect(welcome.html).not.toContain('Nomeraro');
  await page.goto(welcome.linkTo('not-me'));
  await button(page, /^Non sono io/).click();
  await expect(heading(page, 'Grazie di avercelo detto')).toBeVisible();

  await link(page, 'Il tuo profilo').click();
  await link(page, 'Correggilo').click();
  await page.getByLabel('Nuovo indirizzo email').fill(right);
  await page.getByLabel('Password attuale', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await page.getByLabel('Codice di 6 cifre').fill((await mailIn(server.url, right)).code);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(link(page, `Indirizzo email ${right}`)).toBeVisible();
  await expect(link(page, /^(Correggilo|Confermalo)/)).toHaveCount(0);
  await link(page, 'Menu').click();
  await expect(page.getByText(right)).toBeVisible();
});

test('a link opened logged out asks for the login, in the language chosen there, and then confirms', async ({
  page,
  server,
}) => {
  const email = await newCustomer(server);
  await page.goto((await mailIn(server.url, email)).linkTo('confirm-email'));
  await expect(page.getByText('Accedi e il tuo indirizzo è confermato.')).toBeVisible();
  await button(page, 'English').click();
  await fillLogin(page, 'Professional login', email);
  await button(page, 'Log in as a customer').click();
  await expect(heading(page, 'Address confirmed')).toBeVisible();

  await apiOf(server).call('POST /password-resets', { body: { email } });
  expect((await mailIn(server.url, email, /password/)).html).toContain('Hello Prova,');
});

test('a professional turns on the second factor, logs in with it and ends another login', async ({ page, server }) => {
  const { professional } = await openPractice(page, server);
  await page.goto('/#/professional/security');
  await button(page, 'Attiva la verifica').click();
  await page.getByLabel('Password attuale', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /^QR per/ })).toBeVisible();
  const key = (await page.locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Codice mostrato dall’app').fill(appCode(key));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Codici di recupero' }).getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  await button(page, 'Li ho salvati').click();
  await expect(page.getByText('Ti restano 10 codici di recupero.')).toBeVisible();

  await link(page, 'Menu').click();
  await button(page, 'Esci').click();
  await link(page, 'Accedi o registrati').first().click();
  await fillLogin(page, 'Accesso professionisti', professional.email);
  await expect(page.getByLabel('Codice di verifica')).toBeFocused();
  await page.keyboard.type(`${appCode(key, 1)}\n`);
  await link(page, 'Sicurezza e accessi').click();

  const logins = page.getByRole('listitem').filter({ hasText: 'Accesso del' });
  await expect(logins).toHaveText([/Chrome.*Questo dispositivo/, /Ultimo uso/]);
  await logins.getByRole('button').click();
  await button(page, 'Disconnetti').click();
  await expect(logins).toHaveCount(1);
  await expect(professional.api.call('GET /users/me/logins')).rejects.toMatchObject({ status: 401 });
});
