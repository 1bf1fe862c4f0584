import { chromium, type Page } from '@playwright/test';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILE_CACHE } from '#tests/support/node-tuning.ts';
import { findChromium, findLightChromium } from '../../../scripts/programs.ts';
import { ENTRY, type Host, type Launch } from './host.ts';
import { type BrowserSide, link, type MainSide, type MediaType, type Permission } from './stand-in/link.ts';
import { askMainForPermissions } from './stand-in/permissions.ts';
import { preloadScript } from './stand-in/renderer.ts';

/** Main runs in a Node process of its own; this side gives it Chromium pages for windows. */
export async function launchStandIn({ folder, env, args, onWindow }: Launch, port: number): Promise<Host> {
  const cameraArgs = args.filter((arg) => arg.startsWith('--use-'));
  const context = await chromium.launchPersistentContext(join(folder, 'chromium'), {
    // The light one gives its cameras new ids at each reload.
    executablePath: cameraArgs.length > 0 ? findChromium() : findLightChromium(),
    args: cameraArgs,
    // Main's handlers are what refuses.
    permissions: ['camera', 'clipboard-read', 'clipboard-write'],
    baseURL: `http://localhost:${port}`,
  });
  const startMain = (argv: string[]) =>
    fork(ENTRY, argv, {
      execArgv: ['--import', new URL('stand-in/register.ts', import.meta.url).href],
      env: {
        PATH: process.env.PATH,
        NODE_COMPILE_CACHE: COMPILE_CACHE,
        TZ: 'America/Los_Angeles',
        ...env,
        PREMURA_TEST_FOLDER: folder,
        STAND_IN_PORT: String(port),
      },
      serialization: 'advanced',
    });
  const child = startMain(args);
  const exited = once(child, 'exit');
  let window: Page | undefined;

  const main = link<BrowserSide, MainSide>(child, {
    async open(url, preload, { width, height }) {
      if (window) return window.goto(url).then(() => {});
      const page = await context.newPage();
      await page.setViewportSize({ width, height });
      await page.exposeBinding('standInInvoke', ({ frame }, channel: string, values: unknown[]) =>
        main('invoke', { url: frame.url(), isTop: frame.parentFrame() === null }, channel, values),
      );
      await page.exposeFunction('standInLeave', (how: 'navigate' | 'open', to: string) => main('leave', how, to));
      await page.exposeFunction('standInRetitle', (title: string) => main('retitle', title));
      await page.exposeBinding('standInCheck', ({ frame }, permission: Permission, mediaType?: MediaType) =>
        main('checkPermission', frame.url(), permission, mediaType),
      );
      await page.exposeBinding('standInRequest', ({ frame }, permission: Permission, mediaTypes?: MediaType[]) =>
        main('requestPermission', frame.url(), permission, mediaTypes),
      );
      await page.addInitScript(askMainForPermissions);
      page.on('download', (file) => {
        // A test may end before its download does.
        main('download', file.url(), file.suggestedFilename())
          .then((path) => file.saveAs(path))
          .catch(() => {});
      });
      await page.addInitScript(preloadScript(readFileSync(preload, 'utf8')));
      window = page;
      await page.goto(url, { waitUntil: 'commit' });
      onWindow(page);
    },
    async send(channel, values) {
      // As in Electron, a message to a page that is going away is lost.
      await window
        ?.evaluate((message) => dispatchEvent(new CustomEvent('stand-in', { detail: message })), { channel, values })
        .catch(() => {});
    },
    async reload() {
      await window?.reload({ waitUntil: 'commit' });
    },
    async close() {
      const page = window;
      window = undefined;
      await page?.close();
    },
    async pdf(options) {
      if (!window) throw new Error('There is no window.');
      return window.pdf(options);
    },
  });
  const hasStopped = exited.then(() => Promise.reject(new Error('Main has stopped.')));
  await Promise.race([main('whenReady'), hasStopped]);

  return {
    evaluate: (work, argument) => Promise.race([main('evaluate', String(work), argument), hasStopped]) as never,
    startAgain: async (argv = []) => (await once(startMain(argv), 'exit'))[0],
    async quit() {
      if (child.connected) void main('evaluate', '({ app }) => app.quit()', undefined);
      await exited;
      await context.close();
    },
    async kill() {
      // The window dies with main, so what it would make of main's silence is no fault.
      for (const event of ['pageerror', 'console']) window?.removeAllListeners(event);
      child.kill('SIGKILL');
      await exited;
      await context.close();
    },
  };
}
