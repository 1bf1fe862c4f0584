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
