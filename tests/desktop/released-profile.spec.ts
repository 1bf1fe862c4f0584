import { hash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { startServer } from '#tests/e2e/support/server.ts';
import { THRIFTY } from '#tests/support/node-tuning.ts';
import { clientsOf, launch } from '#tests/support/processes.ts';
import { copyOf, EMPTY_PGLITE, remove } from '#tests/support/templates.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { expect, test } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const EMAIL = 'professionista@example.com';
const scramble = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ 0xa5));

/** The profile knows its server by a port of that day, and its token has long expired. Nothing else is touched. */
function installProfile({ userData, wire }: Computer, token: string) {
  cpSync(join(FIXTURES, 'desktop-0.1.0'), userData, { recursive: true });
  const login = JSON.parse(scramble(readFileSync(join(userData, 'login'))).toString());
  writeFileSync(join(userData, 'login'), scramble(Buffer.from(JSON.stringify({ ...login, server: wire.url, token }))));
  const accounts = join(userData, 'accounts');
  const folder = join(accounts, hash('sha256', `${wire.url} ${login.user._id}`).slice(0, 16));
  renameSync(join(accounts, readdirSync(accounts)[0]!), folder);
  return join(folder, 'ledger.json');
}

test('a profile of the released app opens with its login and waiting scans', async ({ computer }, { project }) => {
  test.skip(project.name === 'electron', "Its login is encrypted with the stand-in's keyring.");
  await using opened = new AsyncDisposableStack();
  const data = { DATA_DIR: opened.adopt(await copyOf(EMPTY_PGLITE), remove) };
  const restore = ['restore', join(FIXTURES, 'premura-0.1.0.backup')];
  expect((await launch(data, restore, [process.execPath, ...THRIFTY, 'dist/server/main.js']).ended).status).toBe(0);
  const server = await startServer({ ...data, DEMO_DATA: 'off', SANDBOX_CLOCK: at('15:00', WEDNESDAY) });
  opened.defer(() => server.stop());
  const { visitor, apiWith } = clientsOf(server.url);
  const basic = { email: EMAIL, password: PASSWORD };
  const { token } = await visitor.call('POST /auth/:role', { params: { role: 'professional' }, basic });
  computer.wire.serverUrl = server.url;
  const ledger = installProfile(computer, token);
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
  expect(await apiWith(token).call('GET /reservations/:id', { params })).toMatchObject({ state: 'performed' });
});
