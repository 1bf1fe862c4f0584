import { registerHooks } from 'node:module';
import { browserSide } from './browser-side.ts';
import * as electron from './electron.ts';
import { checkPermission, download, requestPermission } from './session.ts';
import { invoke, leave, retitle } from './windows.ts';

const STAND_IN = new URL('electron.ts', import.meta.url).href;

// For what main does on another system before a login: SQLite's binary would not load.
if (process.env.STAND_IN_PLATFORM) Object.defineProperty(process, 'platform', { value: process.env.STAND_IN_PLATFORM });

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'electron' ? { url: STAND_IN, shortCircuit: true } : next(specifier, context),
});

Object.assign(browserSide.answers, {
  whenReady: () => electron.app.whenReady(),
  invoke,
  leave,
  retitle,
  checkPermission,
  requestPermission,
  download,
  // oxlint-disable-next-line no-eval -- the test's own function, as Playwright's `evaluate` takes it.
  evaluate: async (source, argument) => ((0, eval)(source) as (...values: unknown[]) => unknown)(electron, argument),
} satisfies typeof browserSide.answers);
