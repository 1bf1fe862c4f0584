// Takes an installed app through its first run, a login and the diagnostics: `node tests/desktop/smoke.ts <executable>`.
// Its fuses shut out Playwright's Electron driver, so this talks to the window alone.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { startServer } from '#tests/e2e/support/server.ts';
import { freePort } from '../../scripts/ports.ts';
import { expectHealthy, finishFirstRun } from './support/first-run.ts';

const [server, port] = [await startServer(), await freePort()];
const profile = mkdtempSync(join(tmpdir(), 'premura-smoke-'));
const switches = [`--remote-debugging-port=${port}`, `--user-data-dir=${profile}`, '--use-mock-keychain'];
const app = spawn(resolve(process.argv[2] ?? ''), switches, { stdio: 'inherit' });

try {
  const endpoint = `http://127.0.0.1:${port}`;
  await expect(async () => {
    expect(await (await fetch(`${endpoint}/json/list`)).json()).toContainEqual(
      expect.objectContaining({ type: 'page' }),
    );
  }).toPass({ timeout: 120_000 });
  const browser = await chromium.connectOverCDP(endpoint);
  const window = browser.contexts()[0]!.pages()[0]!;

  await finishFirstRun(window, server.url, 'professionista@example.com');
  await window.evaluate(() => (location.hash = '/desktop/diagnostics'));
  await expectHealthy(window);
  console.log(await window.getByRole('main').innerText());
  await browser.close();
} finally {
  app.kill();
  await server.stop();
}
