import { hash } from 'node:crypto';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AppImageUpdater } from 'electron-updater';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openLog } from '#main/log.ts';
import type { Policy } from './policy.ts';
import { createUpdates } from './updates.ts';

const require = createRequire(import.meta.url);
const { ElectronHttpExecutor } = require('electron-updater/out/electronHttpExecutor.js');
/** Installing runs it once. */
const INSTALLER = '#!/bin/sh\n# the next version\n';

/** The real updater and a real feed. Only Electron's `app` and `net` are replaced, by plain values and Node's http. */
async function installed(policy: Policy, { version = '1.1.0', served = INSTALLER } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'premura-updates-'));
  const requests: string[] = [];
  const feed = createServer(({ url = '' }, response) => {
    requests.push(url.split('?')[0]!);
    const files = [{ url: 'Premura-1.1.0.AppImage', sha512: hash('sha512', INSTALLER, 'base64') }];
    response.end(url.includes('.yml') ? JSON.stringify({ version, files }) : served);
  }).listen(0, '127.0.0.1');
  await once(feed, 'listening');
  onTestFinished(() => {
    feed.close();
    rmSync(folder, { recursive: true });
  });

  const url = `http://127.0.0.1:${(feed.address() as AddressInfo).port}`;
  const appUpdateConfigPath = join(folder, 'app-update.yml');
  writeFileSync(appUpdateConfigPath, JSON.stringify({ provider: 'generic', url, updaterCacheDirName: 'updates' }));
  const running = join(folder, 'Premura-1.0.0.AppImage');
  writeFileSync(running, '');
  vi.stubEnv('APPIMAGE', running);
  const [onQuit, onRenamed] = [vi.fn(), vi.fn()];
  const paths = { appUpdateConfigPath, userDataPath: folder, baseCachePath: folder };
  const app = { version: '1.0.0', name: 'Premura', isPackaged: true, whenReady: async () => {}, onQuit, ...paths };
  const httpExecutor = Object.assign(new ElectronHttpExecutor(), { createRequest: require('node:http').request });
  const updater = Object.assign(new AppImageUpdater(null, app as never), {
    httpExecutor,
    disableDifferentialDownload: true,
  });

  const announce = vi.fn();
  const reading = { policy: { ...policy, updateUrl: policy.updateUrl && url + policy.updateUrl } };
  const updates = createUpdates({
    policy: { reading },
    loadUpdater: async () => updater,
    announce,
    onRenamed,
    log: openLog(folder),
  });
  updates.start();
  return {
    updates,
    requests,
    onRenamed,
    quit: () => onQuit.mock.lastCall![0](0),
    announce,
    reaches: (phase: string) => vi.waitFor(() => expect(updates.state().phase).toBe(phase), 30_000),
    downloads: () => globSync(join(folder, 'updates/pending/*.AppImage')).map((file) => readFileSync(file, 'utf8')),
  };
}

it('downloads a newer version by default, says so once it is ready, and installs it on quitting', async () => {
  const { reaches, downloads, announce, quit, onRenamed } = await installed({});
  await reaches('ready');
  expect(downloads()).toEqual([INSTALLER]);
  expect(announce.mock.calls).toEqual([[{ phase: 'ready', version: '1.1.0' }]]);
  quit();
  expect(onRenamed.mock.calls).toEqual([[expect.stringMatching(/Premura-1\.1\.0\.AppImage$/)]]);
});

it("under notify downloads only when asked, from the policy's mirror", async () => {
  const { updates, reaches, downloads, requests, announce } = await installed({
    updates: 'notify',
    updateUrl: '/mirror',
  });
  await reaches('available');
  expect(downloads()).toEqual([]);
  await updates.advance();
  expect([updates.state().phase, downloads()]).toEqual(['ready', [INSTALLER]]);
  expect(requests.map((path) => path.split('/')[1])).toEqual(['mirror', 'mirror']);
  expect(announce).toHaveBeenCalledOnce();
});

it('under off asks nothing, even when told to', async () => {
  const { updates, requests } = await installed({ updates: 'off' });
  await updates.advance();
  expect([updates.state(), requests]).toEqual([{ phase: 'off' }, []]);
});

it.each([
  ['an older version', { version: '0.9.0' }, 'current'],
  ['a damaged download', { served: 'something else' }, 'failed'],
])('keeps nothing of %s', async (_, feed, phase) => {
  const { reaches, downloads, announce } = await installed({}, feed);
  await reaches(phase);
  expect([downloads(), announce.mock.calls]).toEqual([[], []]);
});
