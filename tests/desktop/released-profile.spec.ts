import { hash } from 'node:crypto';
import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { logIn } from '#tests/support/people.ts';
import { clientsOf } from '#tests/support/processes.ts';
import { at, romeTime, WEDNESDAY } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import { expect, test } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';
import { EMAIL, FIXTURES, serveRelease } from './support/released-server.ts';
import { apiOf } from './support/window-api.ts';

const scramble = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ 0xa5));

/** The profile knows its server by a port of that day, and its token has long expired. Nothing else is touched. */
async function installProfile({ userData, wire }: Computer, release: string, serverUrl: string) {
  test.skip(test.info().project.name === 'electron', "Its login is encrypted with the stand-in's keyring.");
  const { token, api } = await logIn(clientsOf(serverUrl) as World, 'professional', EMAIL);
  wire.serverUrl = serverUrl;
  cpSync(join(FIXTURES, `desktop-${release}`), userData, { recursive: true });
  const login = JSON.parse(scramble(readFileSync(join(userData, 'login'))).toString());
  writeFileSync(join(userData, 'login'), scramble(Buffer.from(JSON.stringify({ ...login, server: wire.url, token }))));
  const account = hash('sha256', `${wire.url} ${login.user._id}`).slice(0, 16);
  for (const folder of globSync('{accounts,outboxes}/*', { cwd: userData }))
    renameSync(join(userData, folder), join(userData, dirname(folder), account));
  return { api, folder: join(userData, 'accounts', account) };
}

test('a profile of 0.1.0 opens with its login and waiting scans', async ({ computer }) => {
  await using server = await serveRelease('0.1.0', at('15:00', WEDNESDAY));
  const { api, folder } = await installProfile(computer, '0.1.0', server.url);
  const ledger = join(folder, 'ledger.json');
  const released = readFileSync(ledger, 'utf8');

  computer.wire.set('down');
  await computer.start();
  let page = await computer.window();
  await expect(
    page
      .getByRole('main')
      .getByRole('link', { name: /Niccolò/ })
      .first(),
  ).toBeVisible();
  await expect(page.getByText('2 modifiche in attesa di invio')).toBeVisible();
  expect(await computer.status()).toMatchObject({ user: { email: EMAIL }, outbox: { waiting: 2, conflicts: 1 } });
  expect(JSON.parse(readFileSync(ledger, 'utf8'))).toEqual({ ...JSON.parse(released), waiting: [], refused: [] });

  // As if it had been killed before it could empty the old file.
  await computer.kill();
  writeFileSync(ledger, released);
  computer.wire.set('up');
  await computer.start();
  page = await computer.window();
  await expect(page.getByRole('link', { name: 'Da risolvere: 2' })).toBeVisible();
  expect(await computer.status()).toMatchObject({ connection: 'online', outbox: { waiting: 0 } });
  expect(computer.wire.requests.filter(({ route }) => route.startsWith('PUT /api/desk-changes/'))).toHaveLength(2);
  const { conflicts } = await page.evaluate(() => premura!.call('conflicts'));
  const scannedAt = Date.parse(at('09:05', WEDNESDAY));
  expect(conflicts).toMatchObject([1, 2].map(() => ({ cause: 'scanRefused', deed: { madeAt: scannedAt } })));
  const params = { id: JSON.parse(released).waiting[0].reservationId };
  expect(await api.call('GET /reservations/:id', { params })).toMatchObject({ state: 'performed' });
});

test('a profile of 0.2.0 opens with its copy, its waiting changes and its conflict', async ({ computer }) => {
  await using server = await serveRelease('0.2.0', at('15:00', WEDNESDAY));
  const { api } = await installProfile(computer, '0.2.0', server.url);
  const dayOf = async (source: typeof api) => {
    const visits = await source.call('GET /reservations', {
      query: { sort: 'from', 'from.$gte': at('00:00', WEDNESDAY) },
    });
    return visits.filter(({ from, state }) => from.startsWith(WEDNESDAY) && state !== 'cancelled');
  };
  const linesOf = async (source: typeof api) =>
    (await dayOf(source)).map(({ from, buyer, till }) =>
      [romeTime(from), buyer.firstName, till?.paid].filter(Boolean).join(' '),
    );

  computer.wire.set('down');
  await computer.start();
  const page = await computer.window();
  await expect(page.getByRole('link', { name: 'Da risolvere: 1' })).toBeVisible();
  expect(await computer.status()).toMatchObject({ user: { email: EMAIL }, outbox: { waiting: 4, conflicts: 1 } });
  expect(await linesOf(apiOf(page))).toEqual(['09:00 Niccolò', '11:00 Bruno Altrove', '16:00 Nina Senzarete 6000']);
  expect((await page.evaluate(() => premura!.call('conflicts'))).conflicts).toMatchObject([
    { cause: 'timeTaken', deed: { who: 'Anna Contesa', madeAt: Date.parse(at('09:05', WEDNESDAY)) } },
  ]);

  // The backup is older than the booking that was in the way.
  computer.wire.set('up');
  await page.evaluate(() => premura!.call('syncNow'));
  await expect.poll(() => linesOf(api)).toEqual(['09:00 Niccolò', '16:00 Nina Senzarete 6000']);
  const params = { id: (await dayOf(api))[1]!.clientId! };
  await expect
    .poll(() => api.call('GET /clients/:id/visit-notes', { params, query: {} }))
    .toMatchObject([{ text: 'Scritta senza rete' }]);
  await page.getByRole('link', { name: 'Da risolvere: 1' }).click();
  await page.getByRole('article').getByRole('button', { name: 'Invia di nuovo' }).click();
  await expect
    .poll(() => linesOf(api))
    .toEqual(['09:00 Niccolò', '11:00 Anna Contesa 2000', '16:00 Nina Senzarete 6000']);
});
