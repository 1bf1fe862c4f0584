import type { Page } from '@playwright/test';
import { expectAccessible, logIn, openAnew } from '#tests/e2e/support/fixtures.ts';
import { bookAndPay, bookDirect, hold, reread } from '#tests/support/bookings.ts';
import { addService } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { expect, SERVICE, test } from './practice.ts';

test.use({ settings: { DEMO_DATA: 'off', DESKTOP_DOWNLOAD_URL: 'https://files.example/premura' } });

const searchBox = (page: Page) => page.getByRole('combobox', { name: /^Cerca un cliente/ });

/** Enter follows the last letter at once, before any answer. */
async function find(page: Page, text: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await expect(searchBox(page)).toBeFocused();
  await page.keyboard.type(`${text}\n`);
}

test('the quick search finds clients, visits, days and screens, and asks before leaving a form', async ({
  computer,
  people: { professional, customer },
}) => {
  await bookAndPay(customer, professional, at('09:00'));
  await professional.api.call('POST /clients', { body: { name: 'Niccolò Abate' } });
  await professional.api.call('POST /clients', { body: { name: 'Niccolò D’Angelo', phoneNumber: '333 1234567' } });
  await computer.start();
  const page = await computer.logIn(professional.email);
  await expect(page.getByRole('button', { name: 'Ricerca rapida' })).toBeVisible();
  const heading = page.getByRole('heading', { level: 1 });

  await find(page, "niccolo' dangelo");
  await expect(heading).toHaveText('Niccolò D’Angelo');
  await find(page, 'cassa');
  await expect(heading).toHaveText('Cassa');
  await find(page, '+39 333 123 45');
  await expect(heading).toHaveText('Niccolò D’Angelo');
  await find(page, 'domani');
  await expect(page).toHaveURL(/home\?day=10%2F02%2F2027/);

  await computer.choose('Ricerca rapida');
  await searchBox(page).fill('ada');
  await expect(page.getByRole('option')).toHaveCount(2);
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { selected: true })).toContainText(SERVICE);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/reservations\/\w+\/info/);

  await find(page, 'nuovo cliente');
  const name = page.getByRole('dialog', { name: 'Nuovo cliente' }).getByRole('textbox').first();
  await name.fill('Pia Prova');
  await find(page, 'cassa');
  await page.getByRole('button', { name: 'Continua a scrivere' }).click();
  await expect(name).toHaveValue('Pia Prova');
  await expect(name).toBeFocused();
  await find(page, 'nuovo appuntamento');
  await page.getByRole('button', { name: 'Esci senza salvare' }).click();
  await expect(page.getByRole('combobox', { name: 'Cliente' })).toBeFocused();
});

test('a reader that types validates from any screen and leaves no trace', async ({
  computer,
  people: { professional, customer },
}) => {
  const visits = [];
  for (const time of ['09:00', '10:00', '11:00', '12:00'])
    visits.push(await bookAndPay(customer, professional, at(time)));
  const [first = '', second = '', third = '', fourth = ''] = visits.map(({ qrCode }) => qrCode ?? '');
  await professional.api.call('POST /clients', { body: { name: 'Pia Prova' } });
  await addService(professional, { name: 'Pilates' });
  await computer.start();
  const page = await computer.logIn(professional.email);
  await page.getByRole('button', { name: 'Ricerca rapida' }).focus();
  const answer = (time: string) => page.getByText(`${SERVICE} · martedì 9 febbraio alle ${time}`);

  await page.keyboard.type(`${first}\n`);
  await expect(answer('09:00')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('n');
  const client = page.getByRole('combobox', { name: 'Cliente' });
  await expect(client).toBeFocused();
  await page.keyboard.type('Pia Pr');
  expect(await client.inputValue(), 'with no wait').toBe('Pia Pr');
  await page.getByRole('option', { name: 'Pia Prova' }).click();
  // Caps Lock, another layout, and Tab.
  await page.keyboard.type(second.toUpperCase().replaceAll(':', '>'));
  await page.keyboard.press('Tab');
  await expect(answer('10:00')).toBeVisible();
  await expect(client).toHaveValue('Pia Prova');
  await expect(client).toBeFocused();

  // A slow one, over a selection.
  await client.selectText();
  await page.keyboard.type(third.slice(0, 4), { delay: 200 });
  await page.keyboard.type(`${third.slice(4)}\n`, { delay: 20 });
  await expect(answer('11:00')).toBeVisible();
  await expect(client).toHaveValue('Pia Prova');
  // Still chosen, and not just typed.
  await expect(page.getByLabel(/^Telefono/)).toHaveCount(0);
  await page.keyboard.type(`${fourth.slice(0, -1)}\n`);
  await expect(page.getByText('Il codice è arrivato incompleto')).toBeVisible();

  // A list's type-ahead jumps to Pilates on the code's first letter.
  const service = page.getByRole('combobox', { name: 'Servizio' });
  await service.selectOption(professional.serviceId);
  await service.focus();
  await page.keyboard.type(`${first}\n`);
  await expect(page.getByText('Codice già usato')).toBeVisible();
  await expect(service).toHaveValue(professional.serviceId);
  expect(await professional.api.call('GET /reservations')).toHaveLength(visits.length);

  await computer.choose('Scansiona QR');
  await expect(page.getByText('Scansione non disponibile')).toBeVisible();
  await page.keyboard.type(`${fourth}\n`);
  await expect(page.getByRole('main').getByText('Visita convalidata')).toBeVisible();
  for (const visit of visits) expect((await reread(professional, visit)).state).toBe('performed');
});

test('offline, the search finds, the reader takes the money, and the count follows', async ({
  computer,
  server,
  people: { professional, customer },
}) => {
  await professional.api.call('PUT /own-link', { body: { allowsPayAtShop: true } });
  const linkKey = (await professional.api.call('GET /own-link')).url.split('?invito=')[1];
  const visit = await hold(customer, professional, at('09:00'), { paysAtShop: true, linkKey });
  await bookDirect(professional, at('10:00'));
  await server.setClock(at('11:00'));
  const shown = () =>
    computer.evaluate(() => [probes.taskbarCount, probes.trayTip.match(/\d+ cos. da fare/)?.[0] ?? '']);
  await computer.start();
  const page = await computer.logIn(professional.email);
  await expect(page.getByRole('main').locator('[data-kind=validate], [data-kind=markDone]')).toHaveCount(2);
  await expect.poll(shown).toEqual([2, '2 cose da fare']);

  computer.wire.set('down');
  await expect.poll(async () => (await computer.status()).connection).toBe('offline');
  await find(page, 'di prova');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada Di Prova');
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('option', { name: 'Vendite' })).toContainText('Serve la connessione');
  await page.keyboard.press('Escape');
  await page.keyboard.type(`${visit.qrCode}\n`);
  await page.getByRole('button', { name: 'Contanti' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(shown).toEqual([1, '1 cosa da fare']);

  await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.close());
  await expect.poll(() => page.isClosed()).toBe(true);
  await bookDirect(professional, at('11:00'));
  await server.setClock(at('12:00'));
  computer.wire.set('up');
  await expect.poll(shown).toEqual([2, '2 cose da fare']);
  expect((await reread(professional, visit)).till?.owed).toBe(0);

  await computer.choose('Ricerca rapida');
  const reopened = await computer.window();
  await expect(searchBox(reopened)).toBeFocused();
  await reopened.keyboard.press('Escape');
  await reopened.getByRole('link', { name: 'Menu' }).click();
  await expect(reopened.getByText('App per il computer')).toHaveCount(0);
  await reopened.getByRole('button', { name: 'Esci' }).click();
  await expect.poll(shown).toEqual([0, '']);
});

test('the web app offers the installers', async ({ page, server, people: { professional } }) => {
  await logIn(page, server, 'professional', professional.email);
  await openAnew(page, '/menu');
  await page.getByRole('link', { name: 'App per il computer' }).click();
  const windows = page.getByRole('link', { name: 'Windows' });
  await expect(windows).toHaveAttribute('href', 'https://files.example/premura/Premura-win-x64.exe');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Ricerca rapida' }).click();
  await expectAccessible(page);
});
