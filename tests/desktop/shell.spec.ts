import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expectAccessible, PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { expect, test } from './practice.ts';

test('the shell keeps the token, guards the bridge and its links, carries files and remembers its window', async ({
  computer,
  server,
  people: { professional, customer },
}) => {
  await computer.start();
  let page = await computer.window();
  const opened = () => computer.evaluate(() => probes.opened);

  await test.step('a customer is pointed to the web', async () => {
    await page.getByRole('button', { name: 'Apri il sito' }).click();
    await expect.poll(opened).toEqual([`${server.url}/`]);
    await expectAccessible(page);
    const authorization = `Basic ${btoa(`${customer.email}:${PASSWORD}`)}`;
    const answer = await page.evaluate(
      async (headers) => (await fetch('/api/auth/user', { method: 'POST', headers })).json(),
      { authorization },
    );
    expect(answer.code).toBe('wrongRole');
    expect((await computer.status()).user).toBeNull();
  });

  await computer.logIn(professional.email);
  await test.step('the token stays in main', async () => {
    const token = await computer.evaluate(
      async ({ safeStorage }, bytes) =>
        JSON.parse((await safeStorage.decryptStringAsync(Buffer.from(bytes, 'hex'))).result).token,
      readFileSync(join(computer.userData, 'login'), 'hex'),
    );
    expect(token).toHaveLength(43);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(token);
    expect(readFileSync(join(computer.userData, 'login'), 'latin1')).not.toContain(token);
  });

  await test.step('the bridge and the scheme take only what is declared', async () => {
    const call = (name: string, input?: unknown) =>
      page.evaluate((sent) => premura!.call(...(sent as ['status'])), [name, input]);
    await expect(call('constructor')).rejects.toThrow('There is no such call');
    await expect(call('setLocale', 'fr-FR')).rejects.toThrow('must be "en-US" or "it-IT"');
    await expect(call('savePdf', 7)).rejects.toThrow('must be a string');
    expect(await page.evaluate(async () => (await fetch('/assets/..%2f..%2fmain%2findex.js')).status)).toBe(404);

    await call('openExternal', `file://${computer.documents}`);
    await page.evaluate(() => void open('/api/health'));
    await expect.poll(opened).toHaveLength(2);
    await page.evaluate((url) => location.assign(url), `${server.url}/elsewhere`);
    await expect.poll(opened).toEqual([`${server.url}/`, `${computer.wire.url}/api/health`, `${server.url}/elsewhere`]);
    await page.reload();
  });

  await test.step('the menu opens the third-party notices', async () => {
    await computer.choose('Licenze di terze parti');
    await expect.poll(opened).toHaveLength(4);
    expect(readFileSync((await opened()).at(-1)!, 'utf8')).toContain("notices for Premura's desktop app");
  });

  await test.step('pictures go up and come back, and a page is saved as PDF', async () => {
    await computer.choose('Impostazioni');
    const buffer = await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await page.locator('input[type=file]').first().setInputFiles({ name: 'foto.png', mimeType: 'image/png', buffer });
    await expect(page.getByText('Foto aggiornata')).toBeVisible();
    await expect(page.locator('img[src^="/api/files/"]').first()).not.toHaveJSProperty('naturalWidth', 0);

    const exported = await page.evaluate(async () => {
      const response = await fetch('/api/sales/export.csv?period=2027-02');
      return [response.status, response.headers.get('content-disposition')];
    });
    expect(exported).toEqual([200, expect.stringContaining('attachment')]);

    expect(await page.evaluate(() => premura!.call('savePdf', 'Vendite 02/2027'))).toBe(true);
    const pdf = readFileSync(join(computer.documents, 'Vendite 02-2027.pdf'), 'latin1');
    expect(pdf, 'A4').toMatch(/MediaBox \[0 0 59[45][\d.]* 84[12]/);
  });

  if (process.platform === 'linux') {
    const autostart = join(computer.userData, '../appData/autostart/premura-development.desktop');
    await computer.choose('Avvia all’accensione del computer');
    expect(readFileSync(autostart, 'utf8')).toMatch(/^Exec=".+" --hidden$/m);
    await computer.choose('Avvia all’accensione del computer');
    expect(existsSync(autostart)).toBe(false);
  }

  await computer.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setBounds({ x: 9000, width: 900, height: 600 }),
  );
  await computer.quit();
  await computer.start({ args: ['--hidden'] });
  expect(await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
  expect(await computer.startAgain(), 'a second start gives way to the first').toBe(0);
  page = await computer.window();
  const bounds = await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getNormalBounds());
  expect(bounds).toMatchObject({ width: 900, height: 600 });
  expect(bounds.x, 'back on a screen').toBeLessThan(9000);
  await expect(page).toHaveURL(/#\/professional\/home/);
});
