import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expectAccessible, PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { bookAndPay } from '#tests/support/bookings.ts';
import { at } from '#tests/support/times.ts';
import { expect, SERVICE, test } from './practice.ts';
import { expectHealthy, finishFirstRun } from './support/first-run.ts';

const NO_ADDRESS = { env: { PREMURA_SERVER: undefined } };

test('the first run tests the address, and the diagnostics find faults and export no personal data', async ({
  computer,
  people: { professional, customer },
}) => {
  const note = 'Ernia lombare, massima riservatezza';
  const booking = await bookAndPay(customer, professional, at('09:00'), { additionalInfo: note });
  await computer.start(NO_ADDRESS);
  let page = await computer.window();

  await test.step('an address that is unsafe or does not answer is not kept', async () => {
    computer.wire.set('down');
    for (const [address, problem] of [
      ['http://premura.example.com', 'deve iniziare con https://'],
      [computer.wire.url, 'Il server non risponde'],
    ] as const) {
      await page.getByLabel('Indirizzo del server').fill(address);
      await page.getByRole('button', { name: 'Verifica e continua' }).click();
      await expect(page.getByRole('main')).toContainText(problem);
    }
    await expectAccessible(page);
    expect((await computer.status()).server).toBeNull();
    computer.wire.set('up');
  });

  await finishFirstRun(page, `${computer.wire.url}/#/professional/home`, professional.email);
  await computer.quit();
  await computer.start(NO_ADDRESS);
  page = await computer.window();
  await expect(page.getByText('Sincronizzato alle')).toBeVisible();

  const check = (name: string) => page.getByRole('listitem', { name });
  const press = (name: string) => page.getByRole('button', { name }).click();
  await computer.choose('Diagnostica');
  await expectHealthy(page);
  await expect(page.getByRole('listitem').getByRole('heading')).toHaveText([
    'Server',
    'Orologio',
    'Fotocamera',
    'Notifiche',
    'Stampante',
    'Copia dell’agenda',
    'Aggiornamenti',
  ]);
  await expectAccessible(page);
  await press('Invia una prova');
  await expect.poll(() => computer.notifications()).toMatchObject([{ title: 'Notifica di prova' }]);

  await bookAndPay(customer, professional, at('10:00'));
  computer.wire.daysAhead = 1;
  await press('Ricostruisci');
  // The screen may already say 2 because of the live event, while the copy is still being downloaded again.
  await expect.poll(async () => (await page.evaluate(() => premura!.call('diagnose'))).cache?.reservations).toBe(2);
  await expect(check('Copia dell’agenda')).toContainText('2 appuntamenti');
  await expect(check('Orologio')).toContainText('È indietro di');

  computer.wire.set('down');
  await page.evaluate(
    (body) => fetch('/api/scans', { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
    JSON.stringify({ code: booking.qrCode }),
  );
  // A refused call is logged, and its error quotes what was sent.
  await expect(page.evaluate((text) => premura!.call('setLocale', text as never), note)).rejects.toThrow(note);
  await press('Ripeti i controlli');
  await expect(check('Server')).toContainText('Non funziona');
  await expect(check('Copia dell’agenda')).toContainText('1 modifica da inviare');
  await expect(page.getByRole('button', { name: 'Ricostruisci' })).toHaveCount(0);

  await press('Esporta il registro');
  await expect(page.getByText('Registro salvato').first()).toBeVisible();
  const exported = readFileSync(globSync(join(computer.documents, 'premura-diagnostica-*.txt'))[0]!, 'utf8');
  for (const fact of [computer.wire.url, '"waiting": 1', '"event":"call setLocale"', '"event":"server chosen"'])
    expect(exported).toContain(fact);
  const people = [professional.email, customer.email, PASSWORD, 'Di Prova', 'Professionista'];
  const folders = [dirname(computer.userData), process.cwd()];
  for (const secret of [...people, ...folders, note, SERVICE, booking._id, booking.qrCode!.slice(-32)])
    expect(exported).not.toContain(secret);
  expect(exported, 'a token').not.toMatch(/[\w-]{43}/);
});

test('a faulty policy stops the app until it is mended, and then beats what the user has set', async ({
  computer,
  server,
}) => {
  const writePolicy = (policy: object) => writeFileSync(computer.policyFile, JSON.stringify(policy));
  writePolicy({ serverUrl: computer.wire.url, updates: 'never' });
  writeFileSync(join(computer.userData, 'settings.json'), JSON.stringify({ locale: 'it-IT', server: server.url }));
  await computer.start({ env: { PREMURA_SERVER: server.url } });
  const page = await computer.window();
  await expect(page.getByRole('main')).toContainText(computer.policyFile);
  await expect(page.getByRole('main')).toContainText('updates deve essere "auto", "notify" o "off"');
  await expectAccessible(page);
  expect((await computer.status()).server).toBeNull();
  expect(computer.wire.requests).toEqual([]);

  writePolicy({ serverUrl: computer.wire.url, updates: 'off' });
  await page.getByRole('button', { name: 'Riprova' }).click();
  await expect(page.getByLabel('Email')).toBeVisible();
  expect((await computer.status()).server).toBe(computer.wire.url);

  await computer.choose('Diagnostica');
  await expect(page.getByRole('listitem', { name: 'Server' })).toContainText('impostato da chi amministra');
  await expect(page.getByRole('link', { name: 'Cambia indirizzo' })).toHaveCount(0);
  await expect(page.evaluate((url) => premura!.call('chooseServer', url), server.url)).rejects.toThrow(
    'cannot be changed',
  );
});
