import { button, link } from './support/customer-path.ts';
import { apiOf, expect, logIn, newEmail, PASSWORD, test } from './support/fixtures.ts';
import { loseAnswer, offline } from './support/lost-answer.ts';
import { hours, professionalForm } from '#tests/support/people.ts';

test('a registration whose answers are lost ends logged in', async ({ page }) => {
  await page.goto('/#/register/user');
  await page.getByLabel('Nome', { exact: true }).fill('Prova');
  await page.getByLabel('Cognome').fill('Cliente');
  await page.getByLabel('Email').fill(newEmail());
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Ripeti la password', { exact: true }).fill(PASSWORD);
  await page.getByRole('checkbox', { name: /privacy/i }).check();
  const submit = button(page, 'Registrati');

  for (const path of ['/auth/register/user', '/auth/user']) {
    await loseAnswer(page, path);
    await Promise.all([page.waitForEvent('requestfailed'), submit.click()]);
    await expect(offline(page)).toBeVisible();
  }
  await submit.click();
  await expect(link(page, 'Il tuo profilo')).toBeVisible();
});

test('a lost answer, a reload and a double click each save once, and doing it again later saves again', async ({
  page,
  server,
}) => {
  const [category] = await apiOf(server).call('GET /categories');
  const { email } = await apiOf(server).call('POST /auth/register/professional', {
    body: professionalForm(category!._id),
  });
  const api = await logIn(page, server, 'professional', email);
  const { _id: professionalId } = await api.call('GET /professionaldatas/me');
  await api.call('PUT /schedulations/:id', { params: { id: professionalId }, body: { days: hours('09:00', '13:00') } });
  const submit = page.locator('button[type=submit]');

  async function fillService() {
    await page.getByLabel('Nome del servizio').fill('Terapia manuale');
    await page.getByLabel('Descrizione').fill('Una seduta di prova');
    await page.getByLabel(/^Prezzo/).fill('45');
  }
  async function saveService(total: number) {
    await submit.click();
    await expect(page.getByLabel('Nome del servizio')).toHaveCount(0);
    expect(await api.call('GET /services', { query: { professionalId } })).toHaveLength(total);
  }

  await page.goto('/#/professional/services/new');
  await fillService();
  await loseAnswer(page, '/services');
  await submit.click();
  await expect(offline(page)).toBeVisible();
  await page.reload();
  await fillService();
  await saveService(1);
  await page.goto('/#/professional/services/new');
  await fillService();
  await saveService(2);

  await page.goto('/#/professional/home?day=09/02/2027');
  await button(page, 'Non ora').click();
  await button(page, 'Nuovo appuntamento').click();
  await page.getByRole('combobox', { name: 'Cliente' }).fill('Ugo Perso');
  await page.keyboard.press('Tab');
  await loseAnswer(page, '/reservations/direct');
  await button(page, 'Prenota').click();
  await expect(page.getByText('potrebbe essere già in agenda')).toBeVisible();
  await button(page, 'Riprova').click();
  await expect(page.getByText(/^Appuntamento fissato/)).toBeVisible();
  expect(await api.call('GET /reservations')).toHaveLength(1);

  await page.goto('/#/professional/clients');
  await link(page, 'Importa').press('Enter');
  const buffer = Buffer.from('Nome;Cellulare\nAnna Neri;3331234567\nUgo Verdi;3337654321\n');
  await page.getByLabel('Scegli un file').setInputFiles({ name: 'rubrica.csv', mimeType: 'text/csv', buffer });
  // Both clicks land before the button is drawn as busy.
  await button(page, 'Importa 2 clienti').evaluate((element) => {
    for (const detail of [1, 2]) element.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
  });
  await expect(page.getByText('2 clienti importati')).toBeVisible();
  expect(await api.call('GET /clients')).toHaveLength(3);
});
