import type { Page } from '@playwright/test';
import { globSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { fakeCameraArgs, videoOf } from '#tests/e2e/support/webcam.ts';
import { bookAndPay, of, reread } from '#tests/support/bookings.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { expect, test } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';

const changesSent = ({ wire }: Computer) =>
  wire.requests.filter(({ route }) => route.startsWith('PUT /api/desk-changes/')).length;
const accountFiles = ({ userData }: Computer) =>
  globSync('{accounts,outboxes}/**/*.*', { cwd: userData }).map((file) => file.split(/[\\/]/).at(-1));

const scan = (page: Page, code: string) =>
  page.evaluate(async (body) => {
    const headers = { 'content-type': 'application/json' };
    return (await fetch('/api/scans', { method: 'POST', headers, body })).json();
  }, JSON.stringify({ code }));

/** The buttons that the next message boxes get, in order. */
const willAnswer = (computer: Computer, ...buttons: number[]) =>
  computer.evaluate((_, answers) => {
    Object.defineProperty(probes, 'answer', { configurable: true, get: () => answers.shift() ?? 0 });
  }, buttons);

async function typeCode(page: Page, code: string) {
  await page.getByLabel('Codice breve').fill(code);
  await page.getByRole('button', { name: 'Convalida' }).click();
}

const [STAY, KEEP, DISCARD, FOR_EVER] = [0, 1, 2, 1];

async function logOut(computer: Computer, page: Page, ...buttons: number[]) {
  await willAnswer(computer, ...buttons);
  await page.evaluate(() => (location.hash = '/menu'));
  await page.getByRole('button', { name: 'Esci' }).click();
}

test('offline scans are checked, kept, and delivered once after a restart', async ({
  computer,
  people: { professional, customer },
}) => {
  const scanned = await bookAndPay(customer, professional, at('09:00'));
  const typed = await bookAndPay(customer, professional, at('10:00'));
  const cancelled = await bookAndPay(customer, professional, at('11:00'));
  const tomorrow = await bookAndPay(customer, professional, at('09:00', WEDNESDAY));
  const camera = join(computer.documents, 'camera.y4m');
  writeFileSync(camera, videoOf(scanned.qrCode!));
  await computer.start({ args: fakeCameraArgs(camera) });
  let page = await computer.logIn(professional.email);

  computer.wire.set('down');
  await computer.choose('Scansiona QR');
  await expect(page.getByText('Codice valido')).toBeVisible();
  await expect(page.getByText('Ada Di Prova · martedì 9 febbraio alle 09:00')).toBeVisible();
  await typeCode(page, `${typed.qrCode!.slice(0, -32)}${'0'.repeat(32)}`);
  await expect(page.getByText('Il codice non corrisponde a questo appuntamento')).toBeVisible();
  await typeCode(page, tomorrow.qrCode!);
  await expect(page.getByText('È presto')).toBeVisible();
  await typeCode(page, typed.shortCode!.toLowerCase());
  await expect(page.getByText('Codice salvato, da verificare')).toBeVisible();
  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(cancelled),
    body: { cancellationReason: 'bat' },
  });
  for (const code of [cancelled.qrCode!, scanned.qrCode!, typed.shortCode!]) await scan(page, code);
  await expect(page.getByText('3 modifiche in attesa di invio')).toBeVisible();

  await logOut(computer, page, STAY);
  await expect
    .poll(() => computer.evaluate(() => probes.questions))
    .toEqual(['3 modifiche non sono ancora state inviate']);
  await computer.kill();

  for (const folder of globSync(join(computer.userData, 'accounts/*/cache'))) rmSync(folder, { recursive: true });
  expect((await reread(customer, scanned)).state).toBe('confirmed');
  computer.wire.set('up');
  await computer.start();
  page = await computer.window();
  await expect(page.getByRole('link', { name: 'Da risolvere: 1' })).toBeVisible();
  await expect.poll(async () => (await computer.status()).connection).toBe('online');
  for (const visit of [scanned, typed]) expect((await reread(customer, visit)).state).toBe('performed');
  expect((await computer.notifications()).map(({ title }) => title)).toEqual([
    'Appuntamento annullato',
    'Una modifica è da risolvere',
  ]);

  await page.evaluate(() => premura!.call('syncNow'));
  expect(changesSent(computer)).toBe(3);

  await logOut(computer, page, DISCARD, FOR_EVER);
  await expect(page.getByRole('heading', { name: 'Accedi a Premura' })).toBeVisible();
  expect(accountFiles(computer)).toEqual([]);
  await expect.poll(() => computer.wire.requests.map(({ route }) => route)).toContain('DELETE /api/auth/session');
});

test('unsent work outlives an expired login, a revoked one and a logout, until it is discarded', async ({
  computer,
  people: { professional, customer },
}) => {
  const [first, second] = [
    await bookAndPay(customer, professional, at('09:00')),
    await bookAndPay(customer, professional, at('10:00')),
  ];
  await computer.start();
  const page = await computer.logIn(professional.email);
  async function endLoginWhileHolding(code: string) {
    computer.wire.set('down');
    await scan(page, code);
    await professional.api.call('PUT /users/me/password', { body: { oldPassword: PASSWORD, password: PASSWORD } });
    computer.wire.set('up');
    await page.evaluate(() => premura!.call('syncNow'));
  }

  // The server refuses both alike: it is the date on its answer that makes this one an expiry.
  computer.wire.daysAhead = 31;
  await endLoginWhileHolding(first.qrCode!);
  await expect(page.getByText('Il tuo accesso è scaduto')).toBeVisible();
  await expect(page.getByText('1 modifica non ancora inviata')).toBeVisible();
  await expect(page.getByText(`quando accedi come ${professional.email}`)).toBeVisible();
  expect(accountFiles(computer)).not.toContain('agenda.sqlite');
  await computer.logIn(professional.email);
  expect((await reread(customer, first)).state).toBe('performed');

  await endLoginWhileHolding(second.qrCode!);
  await expect(page.getByText('Questo computer è stato disconnesso')).toBeVisible();
  await expect(page.getByText('1 modifica non ancora inviata')).toBeVisible();
  expect(await computer.notifications()).toContainEqual(
    expect.objectContaining({ title: 'Accedi di nuovo a Premura' }),
  );
  await computer.logIn(professional.email);
  expect((await reread(customer, second)).state).toBe('performed');

  computer.wire.set('down');
  await scan(page, 'ZZZZZZ');
  await logOut(computer, page, KEEP);
  await expect(page.getByText('1 modifica non ancora inviata')).toBeVisible();
  await willAnswer(computer, FOR_EVER);
  await page.getByRole('button', { name: 'Elimina…' }).click();
  await expect(page.getByText('1 modifica non ancora inviata')).toHaveCount(0);
  expect(accountFiles(computer)).toEqual([]);
});

test('the camera can be chosen, the microphone is refused, and a denied camera gets help', async ({
  computer,
  people: { professional },
}) => {
  await computer.start({ args: ['--use-fake-device-for-media-stream=device-count=2'] });
  const page = await computer.logIn(professional.email);
  const filming = () =>
    page
      .locator('video')
      .evaluate((video: HTMLVideoElement) => (video.srcObject as MediaStream | null)?.getTracks()[0]?.label);
  await computer.choose('Scansiona QR');
  await page.getByRole('combobox', { name: 'Fotocamera' }).selectOption({ label: 'fake_device_1' });
  await expect.poll(filming).toBe('fake_device_1');
  await page.reload();
  await expect.poll(filming, 'the choice is remembered').toBe('fake_device_1');
  await expect(page.evaluate(() => navigator.mediaDevices.getUserMedia({ audio: true }))).rejects.toThrow(
    'Permission denied',
  );

  await computer.evaluate(({ session }) =>
    session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false)),
  );
  await page.reload();
  await expect(page.getByText('Privacy e sicurezza › Fotocamera')).toBeVisible();
  await expect(page.getByLabel('Codice breve')).toBeEditable();
});

test("a proxy's page in place of the server loses no scan", async ({
  computer,
  people: { professional, customer },
}) => {
  const visit = await bookAndPay(customer, professional, at('09:00'));
  await computer.start();
  const page = await computer.logIn(professional.email);

  computer.wire.set('page');
  expect(await scan(page, visit.qrCode!)).toMatchObject({ verdict: 'verified' });
  await page.evaluate(() => premura!.call('syncNow'));
  expect(await computer.status()).toMatchObject({ connection: 'offline', outbox: { waiting: 1 } });
  const cached = await page.evaluate(async (id) => (await fetch(`/api/reservations/${id}`)).json(), visit._id);
  expect(cached).toMatchObject({ state: 'performed' });
  expect((await reread(customer, visit)).state).toBe('confirmed');

  computer.wire.set('up');
  await page.evaluate(() => premura!.call('syncNow'));
  expect((await reread(customer, visit)).state).toBe('performed');

  await logOut(computer, page);
  await expect(page.getByRole('heading', { name: 'Accedi a Premura' })).toBeVisible();
  expect(accountFiles(computer), 'with nothing unsent, nothing stays').toEqual([]);
});
