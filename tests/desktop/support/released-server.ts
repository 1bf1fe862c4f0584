import { join } from 'node:path';
import { startServer } from '#tests/e2e/support/server.ts';
import { THRIFTY } from '#tests/support/node-tuning.ts';
import { launch } from '#tests/support/processes.ts';
import { copyOf, EMPTY_PGLITE, remove } from '#tests/support/templates.ts';

export const FIXTURES = join(import.meta.dirname, '../../fixtures');
/** The professional of that backup. */
export const EMAIL = 'professionista@example.com';

/** The built server on a release's backup, with its clock standing at `now`. */
export async function serveRelease(release: string, now: string) {
  await using opened = new AsyncDisposableStack();
  const data = { DATA_DIR: opened.adopt(await copyOf(EMPTY_PGLITE), remove) };
  const restore = ['restore', join(FIXTURES, `premura-${release}.backup`)];
  const { status, stderr } = await launch(data, restore, [process.execPath, ...THRIFTY, 'dist/server/main.js']).ended;
  if (status !== 0) throw new Error(stderr);
  const server = await startServer({ ...data, DEMO_DATA: 'off', SANDBOX_CLOCK: now });
  opened.defer(() => server.stop());
  const running = opened.move();
  return { url: server.url, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
