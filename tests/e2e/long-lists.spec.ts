import type { Route } from '@playwright/test';
import { addDays } from '#domain/calendar.ts';
import { bookAndPay } from '#tests/support/bookings.ts';
import { paidAtTill, setUpInvoices } from '#tests/support/invoices.ts';
import { hours } from '#tests/support/people.ts';
import { at, everyQuarterHour, TUESDAY } from '#tests/support/times.ts';
import { openPractice } from './support/agenda.ts';
import { button } from './support/customer-path.ts';
import { expect, expectAccessible, logIn, test } from './support/fixtures.ts';
import { visit } from './support/tour.ts';

/** One more than the largest page. */
const MANY = 101;
const ALL_DAY = { schedule: { days: hours('00:00', '24:00'), cooldownPeriod: 0 }, service: { duration: 15 } };
const STARTS = everyQuarterHour(at('06:00'), at('22:00', addDays(TUESDAY, 1))).slice(0, MANY);

test("a professional's lists go on past their 100th item, or say that they do not", async ({ page, server }) => {
  const { professional } = await openPractice(page, server, ALL_DAY);
  const { api } = professional;
  await setUpInvoices(professional);
  const { _id: clientId } = await api.call('POST /clients', { body: { name: 'Ugo Debitore' } });
  for (const [index, from] of STARTS.entries()) {
    await paidAtTill(professional, from, { clientId, amount: 1000 });
    await api.call('POST /clients', { body: { name: `Rossi ${index}` } });
  }
  const dialog = page.getByRole('dialog');

  await test.step("a day's takings to invoice come whole", async () => {
    await visit(page, '/professional/till');
    await expect(page.getByRole('region', { name: 'Da fatturare' }).getByRole('listitem')).toHaveCount(MANY);
  });

  await test.step('pickers say how many they leave out', async () => {
    await visit(page, '/professional/home');
    await button(page, 'Ricerca rapida').click();
    await dialog.getByRole('combobox').fill('debitore');
    await expect(dialog.getByText('Ne seguono altri 96')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Nuovo appuntamento').click();
    await dialog.getByRole('combobox', { name: 'Cliente' }).fill('rossi');
    await expect(page.getByText('Ce ne sono altri 95')).toBeVisible();
    await expectAccessible(page);
    await visit(page, `/professional/clients/${clientId}`);
    await button(page, 'Unisci a un altro cliente').click();
    await expect(dialog.getByText('Ce ne sono altri 96')).toBeVisible();
  });

  await test.step("a client's debts page, and the last knows the others", async () => {
    await server.setClock(at('23:00', addDays(TUESDAY, 1)));
    const booked = [1, 2].map((part) => api.call('GET /reservations', { query: { page: part, limit: 100 } }));
    const visits = (await Promise.all(booked)).flat();
    const body = { performedStatus: 'performed', paidWith: 'later' } as const;
    for (const { performedServiceId: id } of visits)
      await api.call('PUT /performed-services/:id', { params: { id }, body });
    await visit(page, `/professional/clients/${clientId}`);
    const debts = page.locator('section', { has: page.getByRole('heading', { name: /^Ti deve 5\.050,00/ }) });
    for (let turns = 0; turns < 10; turns++) await debts.getByRole('button', { name: 'Pagina successiva' }).click();
    await expect(debts.getByText('Pagina 11 di 11')).toBeInViewport();
    await expect(debts.getByRole('listitem')).toHaveCount(1);
    await visit(page, `/professional/reservations/${visits.at(-1)!._id}/info`);
    await expect(page.getByText(/^Ti deve 5\.000,00/)).toBeVisible();
  });

  await test.step('a page past the end leads back', async () => {
    await visit(page, `/professional/clients/${clientId}?page=40`);
    await button(page, 'Vai all’ultima pagina').click();
    await expect(page.getByRole('tabpanel').getByText('Pagina 11 di 11')).toBeVisible();
  });
});

test("a customer's appointments and purchases come whole", async ({ page, server }) => {
  const { professional, first } = await openPractice(page, server, ALL_DAY);
  for (const from of STARTS) await bookAndPay(first, professional, from);
  await logIn(page, server, 'user', first.email);
  expect((await first.api.call('GET /reservations/overview')).coming).toHaveLength(MANY);
  for (const path of ['/agenda', '/purchased-services']) {
    await visit(page, path);
    await expect(page.getByRole('main').getByText('Seduta', { exact: true })).toHaveCount(MANY);
  }
});

test('a long import shows its progress, and one that breaks off is completed by the next', async ({ page, server }) => {
  const { api } = (await openPractice(page, server)).professional;
  const rows = Array.from({ length: 600 }, (_, index) => `Anna Numero${index},333${String(index).padStart(7, '0')}`);
  const csvOf = (count: number) => ['Nome,Telefono', ...rows.slice(0, count)].join('\n');
  await visit(page, '/professional/clients/import');
  await page
    .getByLabel('Scegli un file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(csvOf(600)) });
  await expect(button(page, 'Importa 600 clienti')).toBeEnabled();

  // As when the server dies after the first part.
  const sent = Promise.withResolvers<Route>();
  await page.route('**/api/clients/import', sent.resolve, { times: 1 });
  await button(page, 'Importa 600 clienti').click();
  await api.call('POST /clients/import', { file: new File([csvOf(250)], 'a.csv'), body: {} });
  await expect(page.getByRole('progressbar', { name: 'Clienti importati: 250 di 600' })).toBeVisible();
  await expectAccessible(page);
  await (await sent.promise).abort();
  await expect(page.getByText(/^L’importazione si è interrotta/)).toBeVisible();
  await expect(button(page, 'Importa 350 clienti')).toBeEnabled();

  const interrupted = { status: 409, json: { code: 'requestInterrupted', message: '' } };
  await page.route('**/api/clients/import', (route) => route.fulfill(interrupted), { times: 1 });
  await button(page, 'Importa 350 clienti').click();
  await expect(page.getByText('350 clienti importati')).toBeVisible();
  expect((await api.list('GET /clients')).total).toBe(600);
});
