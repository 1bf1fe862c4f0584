import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { APP_ID } from '#contract/desktop/app-id.ts';
import * as pages from '#domain/pages.ts';
import { expectAccessible, PASSWORD } from '#tests/e2e/support/fixtures.ts';
import { expect, test } from './practice.ts';

test('a locked keyring is waited for in the open, and is not taken for a logout', async ({
  computer,
  people: { professional },
}) => {
  await computer.start({ keyring: 'locked' });
  let page = await computer.window();
  const waiting = () => page.getByRole('heading', { name: 'In attesa del portachiavi' });
  await page.getByLabel('Email').fill(professional.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Accedi', exact: true }).click();
  await expect(waiting()).toBeVisible();
  await computer.unlockKeyring();
  await expect(page.getByText('Sincronizzato alle')).toBeVisible();
  await expect(waiting()).toHaveCount(0);
  await computer.quit();

  await computer.start({ keyring: 'locked' });
  page = await computer.window();
  await expect(waiting()).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByLabel('Email')).toHaveCount(0);
  expect(await computer.evaluate(() => probes.trayTip)).toContain('In attesa del portachiavi');

  await test.step('a second start gives way, and the first comes forward', async () => {
    const minimized = () =>
      computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((each) => each.isMinimized()));
    await computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.minimize());
    expect(await computer.startAgain()).toBe(0);
    await expect.poll(minimized).toEqual([false]);
  });

  await computer.unlockKeyring();
  await expect(page.getByText('Sincronizzato alle')).toBeVisible();
  await expect(page).toHaveURL(/#\/professional\/home/);

  await test.step('a killed app leaves no lock, and a keyring that refuses leaves the login', async () => {
    await computer.kill();
    await computer.start({ keyring: 'refusing' });
    await expect((await computer.window()).getByLabel('Email')).toBeVisible();
    await computer.quit();
    await computer.start();
    expect((await computer.status()).user?.email).toBe(professional.email);
  });
});

test('the page has the camera and can copy, has nothing else, and saves a file under a title', async ({ computer }) => {
  await computer.start({ args: ['--use-fake-device-for-media-stream=device-count=2'] });
  const page = await computer.window();
  await page.getByLabel('Email').click();
  const named = () =>
    page.evaluate(async () =>
      (await navigator.mediaDevices.enumerateDevices()).map(({ label }) => label).filter(Boolean),
    );
  expect(await named()).toEqual(['fake_device_0', 'fake_device_1']);
  const granted = await page.evaluate(async () => {
    const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read', 'clipboard-write'];
    const states = await Promise.all(names.map((name) => navigator.permissions.query({ name: name as 'camera' })));
    return names.filter((_, index) => states[index]!.state === 'granted');
  });
  expect(granted).toEqual(['camera', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('copiato'));
  await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow(/denied/);
  await computer.evaluate(({ session }) => session.defaultSession.setPermissionCheckHandler(() => false));
  expect(await named()).toEqual([]);

  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['a;b']));
    Object.assign(document.createElement('a'), { href, download: 'vendite.csv' }).click();
  });
  await expect.poll(() => existsSync(join(computer.downloads, 'vendite.csv'))).toBe(true);
  expect(await computer.evaluate(() => probes.saveDialogs)).toEqual(['Salva il file']);
});

test('a proxy gets its password once, a wrong one is not repeated, and a sleep ends dead connections', async ({
  computer,
  people: { professional },
}) => {
  const { wire } = computer;
  const args = [`--proxy-server=${wire.url}`, '--proxy-bypass-list=<-loopback>'];
  wire.password = 'studio:segreta';
  await computer.start({ args, env: { PREMURA_SERVER: undefined } });
  let page = await computer.window();
  const press = (name: string) => page.getByRole('button', { name }).click();
  async function offer(password: string) {
    await page.getByLabel('Nome utente del proxy').fill(' studio ');
    await page.getByLabel('Password del proxy').fill(password);
    await press('Accedi al proxy');
  }
  await page.getByLabel('Indirizzo del server').fill(wire.url);
  await press('Verifica e continua');
  await expect(page.getByRole('main')).toContainText('Il proxy di questa rete chiede nome utente e password');
  await offer('sbagliata');
  await expect(page.getByRole('main')).toContainText('Il proxy non accetta questi dati');
  await expectAccessible(page);
  await offer('segreta');
  await expect(page.getByLabel('Password del proxy')).toHaveCount(0);
  await press('Verifica e continua');
  await computer.logIn(professional.email);
  expect(wire.wrongPasswords).toBe(1);
  expect(readFileSync(join(computer.userData, 'proxy-login'), 'latin1')).not.toContain('segreta');

  const connection = async () => (await computer.status()).connection;
  await computer.quit();
  await computer.start({ args });
  await expect.poll(connection).toBe('online');

  await test.step('after a sleep', async () => {
    const streams = () => wire.requests.filter(({ route }) => route === 'GET /api/events').length;
    await expect.poll(streams).toBe(2);
    await computer.evaluate(({ powerMonitor }) => void powerMonitor.emit('resume'));
    await expect.poll(streams).toBe(3);
  });

  await computer.quit();
  wire.password = 'studio:cambiata';
  await computer.start({ args });
  await expect.poll(connection).toBe('offline');
  page = await computer.window();
  await computer.choose('Diagnostica');
  await expect(page.getByRole('listitem', { name: 'Server' })).toContainText('chiede nome utente e password');
  expect(existsSync(join(computer.userData, 'proxy-login'))).toBe(false);
  await offer('cambiata');
  await expect.poll(connection).toBe('online');
});

test.describe('what only the stand-in can play', () => {
  test.beforeEach(() => test.skip(test.info().project.name === 'electron'));

  test('on Windows a checkout has its own id, and a later run answers a notification', async ({ computer }) => {
    const onWindows = { env: { STAND_IN_PLATFORM: 'win32' } };
    await computer.start(onWindows);
    expect(await computer.evaluate(() => probes.identity)).toMatchObject({
      setAppUserModelId: `${APP_ID}.development`,
      setToastActivatorCLSID: expect.any(String),
      setAboutPanelOptions: { applicationName: 'Premura', applicationVersion: '0.0.0-test' },
    });
    await (await computer.window()).evaluate(() => premura!.call('testNotification'));
    const toast = await computer.evaluate(() => probes.notifications[0]!.toastXml);
    expect(toast).toContain('<text>Notifica di prova</text>');
    await computer.quit();

    await computer.start(onWindows);
    const page = await computer.window();
    await computer.evaluate(
      ({ Notification }, launch) => Reflect.get(Notification, 'activate')({ type: 'click', arguments: launch }),
      /launch="(.*?)"/.exec(toast)![1],
    );
    await expect(page).toHaveURL(new RegExp(`#${pages.diagnostics}$`));
  });

  test('start at login follows a renamed AppImage, and a crashed page comes back', async ({ computer }) => {
    test.skip(process.platform !== 'linux', 'Only Linux has AppImages.');
    const from = (file: string) => ({ env: { APPDIR: dirname(process.execPath), APPIMAGE: `/home/ada/${file}` } });
    await computer.start(from('Premura-1.0.0.AppImage'));
    await computer.choose('Avvia all’accensione del computer');
    await computer.window();
    await computer.quit();
    const entry = globSync(join(computer.userData, '../appData/autostart/*'))[0]!;
    writeFileSync(entry, 'X-GNOME-Autostart-Delay=5\n', { flag: 'a' });
    await computer.start(from('Premura 1.1.0.AppImage'));
    await expect
      .poll(() => readFileSync(entry, 'utf8'))
      .toMatch(/^Exec="\/home\/ada\/Premura 1.1.0.AppImage" .*--hidden\nX-GNOME-Autostart-Delay=5$/m);

    const page = await computer.window();
    await page.getByLabel('Email').fill('prima del blocco');
    const crash = () =>
      computer.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.webContents.forcefullyCrashRenderer());
    await Promise.all([page.waitForEvent('load'), crash()]);
    await crash();
    await expect.poll(() => page.isClosed()).toBe(true);
    expect(await computer.evaluate(() => probes.questions)).toEqual(['La finestra si è bloccata di nuovo']);
  });
});
