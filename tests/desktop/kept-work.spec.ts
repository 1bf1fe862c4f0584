import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expectAccessible } from '#tests/e2e/support/fixtures.ts';
import { expect, test } from './practice.ts';
import type { Computer } from './rig/fixtures.ts';
import { openWire } from './rig/wire.ts';

const keyFiles = ({ userData }: Computer) => globSync(join(userData, 'outboxes/*/keys/*')).sort();

async function addClient(computer: Computer, name: string) {
  const page = await computer.window();
  return page.evaluate(async (body) => {
    const headers = { 'content-type': 'application/json' };
    return (await fetch('/api/clients', { method: 'POST', headers, body })).status;
  }, JSON.stringify({ name }));
}

test('work is kept through a keyring that refuses, a key that will not open and a server that moves', async ({
  computer,
  server,
  people: { professional },
}) => {
  const names = async () => (await professional.api.call('GET /clients')).map(({ name }) => name);
  await computer.start();
  await computer.evaluate(({ safeStorage }) => {
    safeStorage.encryptStringAsync = () => Promise.reject(new Error('Refused'));
  });
  await computer.logIn(professional.email);
  expect((await computer.status()).copy).toMatchObject({ keepsNotes: false });
  computer.wire.set('down');
  expect(await addClient(computer, 'Anna Prima')).toBe(202);
  await computer.kill();

  computer.wire.set('up');
  await computer.start();
  await expect((await computer.window()).getByText('1 modifica non ancora inviata')).toBeVisible();
  await computer.logIn(professional.email);
  expect(await names()).toEqual(['Anna Prima']);
  expect(keyFiles(computer).map((file) => basename(file))).toEqual([expect.stringMatching(/\.safe$/)]);

  // A network that swallows requests makes only the first change wait.
  computer.wire.set('silent');
  expect(await addClient(computer, 'Bice Seconda')).toBe(202);
  expect(await addClient(computer, 'Carla Terza')).toBe(202);
  await computer.quit();

  const [keyFile] = keyFiles(computer);
  const key = readFileSync(keyFile!);
  writeFileSync(keyFile!, 'as if the keyring withheld it');
  computer.wire.set('down');
  await computer.start();
  let page = await computer.window();
  await expect(page.getByText('Alcune modifiche non inviate sono chiuse nel portachiavi')).toBeVisible();
  expect(await addClient(computer, 'Dora Quarta')).toBe(202);
  await expectAccessible(page);
  await computer.quit();

  writeFileSync(keyFile!, key);
  await using opened = new AsyncDisposableStack();
  const moved = opened.adopt(await openWire(server.url), (wire) => wire.close());
  await computer.start({ env: { PREMURA_SERVER: moved.url } });
  page = await computer.window();
  await expect(page.getByText('3 modifiche non ancora inviate')).toBeVisible();
  await expectAccessible(page);
  await computer.evaluate(() => void (probes.answer = 1));
  await page.getByRole('button', { name: 'Il server ha cambiato indirizzo…' }).click();
  await expect(page.getByText(`quando accedi come ${professional.email}`)).toBeVisible();
  await computer.logIn(professional.email);
  expect(await names()).toEqual(['Anna Prima', 'Bice Seconda', 'Carla Terza', 'Dora Quarta']);
  expect((await computer.status()).outbox).toMatchObject({ waiting: 0, conflicts: 0, trouble: null });
});

test('a deleted account leaves nothing on the computer, not even a conflict', async ({
  computer,
  people: { professional },
}) => {
  await computer.start();
  const page = await computer.logIn(professional.email);
  computer.wire.set('down');
  expect(await addClient(computer, 'Anna Prima')).toBe(202);
  await page.evaluate(
    async (body) => {
      await fetch('/api/scans', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    },
    JSON.stringify({ code: 'ZZZZZZ' }),
  );
  computer.wire.set('up');
  await page.evaluate(() => premura!.call('syncNow'));
  expect((await computer.status()).outbox.conflicts).toBe(1);
  await page.evaluate(() => void fetch('/api/users/me', { method: 'DELETE' }));
  await expect.poll(() => globSync('{accounts,outboxes}/**/*.*', { cwd: computer.userData })).toEqual([]);
});
