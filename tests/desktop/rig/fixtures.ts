import type { Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import { test as base, expect, PASSWORD, watchForFaults } from '#tests/e2e/support/fixtures.ts';
import { freePort } from '../../../scripts/ports.ts';
import { launchElectron } from './electron-host.ts';
import type { Host } from './host.ts';
import { launchStandIn } from './stand-in-host.ts';
import { openWire, type Wire } from './wire.ts';

export { expect };

/** One computer with the app installed: what it stores outlives `quit` and `kill`. */
export interface Computer extends Host {
  userData: string;
  /** Where a save dialog puts its file. */
  documents: string;
  downloads: string;
  /** The last thing printed, as a PDF. */
  printed: string;
  /** Not there until a test writes it. */
  policyFile: string;
  wire: Wire;
  /**
   * `env` is added to `PREMURA_SERVER`, and an undefined value takes a setting away. It waits for the stored login to be
   * read, unless the keyring is `locked`: that one answers only after `unlockKeyring`.
   */
  start(options?: {
    env?: Record<string, string | undefined>;
    args?: string[];
    keyring?: 'locked' | 'refusing';
  }): Promise<void>;
  unlockKeyring(): Promise<void>;
  /** Waits for the open window. */
  window(): Promise<Page>;
  /** Through the form, as far as the agenda. */
  logIn(email: string): Promise<Page>;
  /** As the window would get it. */
  status(): Promise<DesktopStatus>;
  /** Clicks an item of the menu bar or the tray. */
  choose(label: string): Promise<void>;
  /** Those of this run. */
  notifications(): Promise<{ title: string; body: string }[]>;
}

export const test = base.extend<{ computer: Computer }>({
  async computer({ server }, use, { project }) {
    const folder = mkdtempSync(join(tmpdir(), 'premura-desktop-'));
    for (const name of ['userData', 'appData', 'documents', 'downloads']) mkdirSync(join(folder, name));
    const [wire, pagePort] = [await openWire(server.url), await freePort()];
    const faults: string[][] = [];
    let host: Host | undefined;
    let page: Page | undefined;

    const computer: Computer = {
      userData: join(folder, 'userData'),
      documents: join(folder, 'documents'),
      downloads: join(folder, 'downloads'),
      printed: join(folder, 'printed.pdf'),
      policyFile: join(folder, 'policy.json'),
      wire,
      async start({ env = {}, args = [], keyring } = {}) {
        const settings = Object.entries({
          PREMURA_SERVER: wire.url,
          PREMURA_POLICY: computer.policyFile,
          PREMURA_TEST_KEYRING: keyring,
          ...env,
        }).filter((setting): setting is [string, string] => setting[1] !== undefined);
        const onWindow = (opened: Page): void => void faults.push(watchForFaults((page = opened)));
        const launch = { folder, env: Object.fromEntries(settings), args, onWindow };
        host = await (project.name === 'electron' ? launchElectron(launch) : launchStandIn(launch, pagePort));
        await expect
          .poll(() => computer.evaluate(() => probes.trayTip))
          .not.toMatch(keyring === 'locked' ? /^$/ : /^$|portachiavi|keyring/);
      },
      unlockKeyring: () => computer.evaluate(() => probes.unlockKeyring()),
      startAgain: (args) => host!.startAgain(args),
      evaluate: (work, argument) => host!.evaluate(work, argument),
      async quit() {
        await host?.quit();
        host = undefined;
      },
      async kill() {
        await host?.kill();
        host = undefined;
      },
      async window() {
        await expect.poll(() => page?.isClosed()).toBe(false);
        return page!;
      },
      async logIn(email) {
        const window = await computer.window();
        await window.getByLabel('Email').fill(email);
        await window.getByLabel('Password', { exact: true }).fill(PASSWORD);
        await window.getByRole('button', { name: 'Accedi', exact: true }).click();
        // Main may be online first. Until the agenda is there, the way to it would undo a test's next step.
        await expect(window.getByRole('heading', { name: 'Il tuo calendario' })).toBeAttached();
        await expect.poll(async () => (await computer.status()).connection).toBe('online');
        return window;
      },
      status: async () => (await computer.window()).evaluate(() => premura!.call('status')),
      choose: (label) =>
        computer.evaluate(({ Menu }, wanted) => {
          const all = (menu?: Electron.Menu | null): Electron.MenuItem[] =>
            menu?.items.flatMap((item) => [item, ...all(item.submenu)]) ?? [];
          const item = [...all(Menu.getApplicationMenu()), ...all(probes.trayMenu)].find(
            (each) => each.label === wanted,
          );
          if (!item?.enabled) throw new Error(`No menu offers ${wanted}.`);
          item.click();
        }, label),
      notifications: () => computer.evaluate(() => probes.notifications.map(({ title, body }) => ({ title, body }))),
    };
    await use(computer);

    await computer.quit();
    await wire.close();
    const log = readFileSync(join(computer.userData, 'logs', 'premura.log'), 'utf8');
    rmSync(folder, { recursive: true, maxRetries: 3 });
    expect(faults.flat()).toEqual([]);
    expect(log.split('\n').filter((line) => /"event":"(uncaught|unhandled)"/.test(line))).toEqual([]);
  },
});
