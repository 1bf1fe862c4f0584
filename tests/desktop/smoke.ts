// Starts the app as a user does, and takes it through a login, the diagnostics, a second start and quitting:
//   node tests/desktop/smoke.ts <an installed app or an AppImage>
//   node tests/desktop/smoke.ts npm run desktop
// The fuses shut out Playwright's Electron driver, so this talks to the window alone. All it adds to the command is a
// port to watch through and an empty profile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { startServer } from '#tests/e2e/support/server.ts';
import { freePort } from '../../scripts/ports.ts';
import { expectHealthy, finishFirstRun, logInAs } from './support/first-run.ts';

const EMAIL = 'professionista@example.com';
/** From a checkout, Electron may have to be downloaded and the app built. */
const START_MS = 600_000;

const [program = '', ...words] = process.argv.slice(2);
const isCheckout = program === 'npm';
const scratch = mkdtempSync(join(tmpdir(), 'premura-smoke-'));
const port = await freePort();
// `npm run desktop` starts its own server, and so needs no first run.
const server = isCheckout ? undefined : await startServer();
const env = { ...process.env, PORT: String(await freePort()), DATA_DIR: join(scratch, 'data') };

function start(...switches: string[]) {
  const args = [...words, ...(isCheckout ? ['--'] : []), `--user-data-dir=${join(scratch, 'profile')}`, ...switches];
  return spawn(program, args, { env, stdio: 'inherit', shell: isCheckout && process.platform === 'win32' });
}

const app = start(`--remote-debugging-port=${port}`);
const exited = once(app, 'exit');
try {
  const endpoint = `http://127.0.0.1:${port}`;
  const hasWindow = expect(async () => {
    expect(await (await fetch(`${endpoint}/json/list`)).json()).toContainEqual(
      expect.objectContaining({ type: 'page' }),
    );
  }).toPass({ timeout: START_MS });
  expect(await Promise.race([hasWindow, exited]), 'how it ended before it had a window').toBeUndefined();
  const browser = await chromium.connectOverCDP(endpoint);
  const windows = () => browser.contexts()[0]!.pages();
  const window = windows()[0]!;

  await (server ? finishFirstRun(window, server.url, EMAIL) : logInAs(window, EMAIL));
  await window.evaluate(() => (location.hash = '/desktop/diagnostics'));
  await expectHealthy(window);
  console.log(await window.getByRole('main').innerText());

  const [second] = await once(start(), 'exit', { signal: AbortSignal.timeout(START_MS) });
  expect({ second, windows: windows().length }).toEqual({ second: 0, windows: 1 });

  // It quits before it can answer.
  (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
  await expect.poll(() => app.exitCode, { timeout: 60_000 }).toBe(0);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
app.kill();
await server?.stop();
// The wait for a window that never came would hold the process.
process.exit();
