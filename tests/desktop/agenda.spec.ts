import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '#tests/e2e/support/fixtures.ts';
import { bookAndPay, of } from '#tests/support/bookings.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { expect, SERVICE, test } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';

const titles = async (computer: Computer) => (await computer.notifications()).map(({ title }) => title);

test('one booking gives one notification, across a closed window, a reconnection and a restart', async ({
  computer,
  server,
  people: { professional, customer },
}) => {
  await bookAndPay(customer, professional, at('12:00', WEDNESDAY));
  await computer.start();
  await computer.logIn(professional.email);
  await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());

  const booking = await bookAndPay(customer, professional, at('10:00'));
  const news = { title: 'Nuova prenotazione', body: 'Ada Di Prova ha prenotato per martedì 9 febbraio alle 10:00.' };
  await expect.poll(() => computer.notifications(), 'what came before the login is not news').toEqual([news]);
  await expect
    .poll(() => computer.evaluate(() => probes.trayTip))
    .toBe('Premura · Prossimo: oggi alle 10:00, Ada Di Prova');

  await computer.evaluate(() => void probes.notifications[0]!.emit('click'));
  const page = await computer.window();
  await expect(page).toHaveURL(new RegExp(`/reservations/${booking._id}/new$`));
  await expect(page.getByText(SERVICE).first()).toBeVisible();

  computer.wire.set('down');
  await expect(page.getByText('Sei offline')).toBeVisible();
  await customer.api.call('POST /reservations/:id/moveRequest', of(booking));
  await server.setClock(at('09:52'));
  computer.wire.set('up');
  await computer.choose('Sincronizza ora');
  await expect.poll(() => titles(computer)).toEqual([news.title, 'Richiesta di spostamento', 'Tra poco, alle 10:00']);
  expect(JSON.stringify(await computer.notifications())).not.toContain(SERVICE);

  await page.evaluate(() => premura!.call('setLocale', 'en-US'));
  await expect
    .poll(() => computer.evaluate(() => probes.trayTip))
    .toBe('Premura · 1 thing to do · Next: today at 10:00, Ada Di Prova');
  await page.evaluate(() => premura!.call('setLocale', 'it-IT'));

  await computer.quit();
  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(await bookAndPay(customer, professional, at('12:00'))),
    body: { cancellationReason: 'bat' },
  });
  await computer.start();
  await expect.poll(async () => (await computer.status()).connection).toBe('online');
  expect(await titles(computer)).toEqual([news.title, 'Appuntamento annullato']);
});

test('the agenda shows on a cold start with the server down, and a corrupt cache recovers', async ({
  computer,
  people: { professional, customer },
}) => {
  const note = 'Ernia lombare, massima riservatezza';
  const booking = await bookAndPay(customer, professional, at('10:00'), { additionalInfo: note });
  await computer.start();
  let page = await computer.logIn(professional.email);
  const entry = (name: string) =>
    page
      .getByRole('main')
      .getByRole('link', { name: new RegExp(name) })
      .first();
  await expect(entry('Ada Di Prova')).toBeVisible();
  await expect(page.getByText('Sincronizzato alle 07:00')).toBeVisible();

  // Written elsewhere while the app is open.
  const body = {
    serviceId: professional.serviceId,
    from: at('09:00'),
    mode: 'store',
    clientName: 'Cliente Diretto',
  } as const;
  const direct = await professional.api.call('POST /reservations/direct', { body });
  await professional.api.call('PUT /reservations/:id/dates', { ...of(direct), body: { from: at('11:00') } });
  await professional.api.call('POST /time-off', {
    body: { from: at('12:00'), to: at('13:00'), note: 'Commercialista' },
  });
  await expect(page.getByText('Commercialista').first()).toBeVisible();
  const [cached, served] = await page.evaluate(async () => {
    await premura!.call('syncNow');
    const path = '/api/agenda?firstDay=2027-02-08&lastDay=2027-02-14';
    return Promise.all([`/cached${path}`, path].map(async (each) => (await fetch(each)).json()));
  });
  expect(cached).toMatchObject(served);
  expect(served.entries.map(({ from }: { from: string }) => from)).toEqual([at('10:00'), at('11:00')]);

  // Tried until the screen's own requests have ended.
  await expect(async () => {
    const before = computer.wire.requests.length;
    await page.evaluate(() => premura!.call('syncNow'));
    const [idle, ...others] = computer.wire.requests.slice(before);
    expect([idle?.route, others], 'an idle sync is one request').toEqual(['GET /api/sync', []]);
    expect(idle!.answerBytes).toBeLessThan(500);
  }).toPass();

  await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await computer.quit();
  const stored = globSync(['login', 'settings.json', 'logs/*', '{accounts,outboxes}/**/*.*'], {
    cwd: computer.userData,
  })
    .map((file) => readFileSync(join(computer.userData, file), 'latin1'))
    .join('');
  expect(stored).toContain(booking._id);
  for (const secret of [note, 'Di Prova', SERVICE, professional.email, booking.qrCode!.slice(-32)])
    expect(stored).not.toContain(secret);

  // A network that swallows requests: the agenda does not wait for it to give up.
  computer.wire.set('silent');
  await computer.start();
  page = await computer.window();
  await expect(entry('Ada Di Prova')).toBeVisible();
  computer.wire.set('down');
  await expect(page.getByText('Ultima sincronizzazione: martedì 9 febbraio alle 07:00')).toBeVisible();
  await expect(entry('Cliente Diretto')).toBeVisible();
  await expect(page.getByText('Commercialista').first()).toBeVisible();
  await expectAccessible(page);
  await entry('Ada Di Prova').click();
  await expect(page).toHaveURL(new RegExp(booking._id));
  await expect(page.getByText(SERVICE).first()).toBeVisible();
  // Real Electron has no keyring on a Linux runner.
  const { cache } = await page.evaluate(() => premura!.call('diagnose'));
  await expect(page.getByText(note)).toHaveCount(cache?.keepsNotes ? 1 : 0);
  await computer.quit();

  const [file] = globSync(join(computer.userData, 'accounts/*/cache/agenda.sqlite'));
  writeFileSync(file!, Buffer.alloc(statSync(file!).size, 'not a database'));
  computer.wire.set('up');
  await computer.start();
  await expect.poll(async () => (await computer.status()).syncedAt).toBe(Date.parse(at('07:00')));
  computer.wire.set('down');
  page = await computer.window();
  await page.reload();
  await expect(entry('Cliente Diretto')).toBeVisible();
  expect(await computer.notifications()).toEqual([]);
});

test('with no keyring on Linux, the notes are left out of the cache', async ({
  computer,
  people: { professional, customer },
}) => {
  test.skip(process.platform !== 'linux', 'The other systems always have one.');
  const { _id } = await bookAndPay(customer, professional, at('10:00'), { additionalInfo: 'Ernia lombare' });
  await computer.start();
  await computer.evaluate(({ safeStorage }) => {
    safeStorage.encryptStringAsync = async (text) => Buffer.from(`v10${text}`);
  });
  const page = await computer.logIn(professional.email);
  const noteAt = (path: string) => page.evaluate(async (url) => (await (await fetch(url)).json()).additionalInfo, path);
  expect(await noteAt(`/api/reservations/${_id}`)).toBe('Ernia lombare');
  expect(await noteAt(`/cached/api/reservations/${_id}`)).toBeNull();
});
