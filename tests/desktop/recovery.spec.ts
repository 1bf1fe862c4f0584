import { join } from 'node:path';
import { startServer } from '#tests/e2e/support/server.ts';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { newProfessional } from '#tests/support/people.ts';
import { clientsOf, runPremura } from '#tests/support/processes.ts';
import { copyOf, EMPTY_PGLITE, remove } from '#tests/support/templates.ts';
import { at } from '#tests/support/times.ts';
import { expect, test } from './practice.ts';

test('a lost answer saves once, and a restored server gets back what was done here', async ({ computer }) => {
  await using opened = new AsyncDisposableStack();
  const emptyFolder = async () => ({ DATA_DIR: opened.adopt(await copyOf(EMPTY_PGLITE), remove) });
  async function serve(folder: { DATA_DIR: string }) {
    const server = await startServer({ ...folder, DEMO_DATA: 'off', SANDBOX_CLOCK: at('07:00') });
    opened.defer(() => server.stop());
    return clientsOf(server.url);
  }

  const [first, second] = [await emptyFolder(), await emptyFolder()];
  const before = await serve(first);
  const professional = await newProfessional(before);
  computer.wire.serverUrl = before.url;
  await computer.start();
  const page = await computer.logIn(professional.email);
  const kept = await bookDirect(professional, at('09:00'), { clientName: 'Anna Rimasta' });
  const file = join(computer.documents, 'premura.backup');
  expect((await runPremura(first, 'backup', file)).status).toBe(0);
  await bookDirect(professional, at('11:00'), { clientName: 'Ugo Sparito' });
  const body = { cancellationReason: 'Prova' };
  await professional.api.call('POST /reservations/:id/cancellation', { ...of(kept), body });

  const entry = (name: string) => page.getByRole('main').getByRole('link', { name: new RegExp(name) });
  await expect(entry('Ugo Sparito').first()).toBeVisible();

  // Made here after the backup, with its first answer lost.
  await page.evaluate(() => premura!.call('syncNow'));
  const booking = { serviceId: professional.serviceId, from: at('13:00'), mode: 'store', clientName: 'Rita Rimessa' };
  const book = () =>
    page.evaluate(async (body) => {
      const headers = { 'content-type': 'application/json', 'idempotency-key': 'one wish' };
      return (await fetch('/api/reservations/direct', { method: 'POST', headers, body })).json();
    }, JSON.stringify(booking));
  computer.wire.set('deaf');
  const mine = await book();
  expect((await book())._id).toBe(mine._id);
  await expect(entry('Rita Rimessa').first()).toBeVisible();
  computer.wire.set('up');
  await page.evaluate(() => premura!.call('syncNow'));
  expect((await computer.status()).outbox).toMatchObject({ waiting: 0, conflicts: 0 });

  await page.evaluate(() => (location.hash = '/professional/services/new'));
  await page.getByLabel('Nome del servizio').fill('Terapia manuale');
  await page.getByLabel('Descrizione').fill('Una seduta di prova');
  await page.getByLabel(/^Prezzo/).fill('45');
  computer.wire.set('deaf');
  await page.locator('button[type=submit]').click();
  await expect(page.getByText('Non riusciamo a raggiungere Premura').first()).toBeVisible();
  computer.wire.set('up');
  await page.locator('button[type=submit]').click();
  await expect(page.getByLabel('Nome del servizio')).toHaveCount(0);
  expect(computer.wire.requests.filter(({ route }) => route === 'POST /api/services')).toHaveLength(2);
  expect(await before.visitor.call('GET /services', { query: { professionalId: professional.id } })).toHaveLength(2);

  await page.evaluate(() => (location.hash = '/professional/home'));
  expect((await runPremura(second, 'restore', file)).status).toBe(0);
  const after = await serve(second);
  await bookDirect({ ...professional, api: after.apiWith(professional.token) }, at('15:00'), {
    clientName: 'Lia Nuova',
  });
  computer.wire.serverUrl = after.url;
  await computer.choose('Sincronizza ora');
  await expect(entry('Lia Nuova').first()).toBeVisible();
  expect(await after.apiWith(professional.token).call('GET /reservations/:id', of(mine))).toMatchObject({
    state: 'confirmed',
  });
  expect(await computer.notifications()).toMatchObject([{ title: 'Il server è stato ripristinato da un backup' }]);

  // From the cache alone.
  computer.wire.set('down');
  await page.reload();
  await expect(page.getByText('Sei offline')).toBeVisible();
  await expect(entry('Anna Rimasta').first()).toBeVisible();
  await expect(entry('Anna Rimasta').first()).not.toContainText(/annullat/i);
  await expect(entry('Rita Rimessa').first()).toBeVisible();
  await expect(entry('Ugo Sparito')).toHaveCount(0);
});
