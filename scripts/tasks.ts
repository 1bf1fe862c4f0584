import { join } from 'node:path';
import { build, DESKTOP_APP, PRODUCT } from './builds.ts';
import { runDesktop } from './desktop.ts';
import { installBrowser } from './programs.ts';
import { root, run } from './run.ts';
import { DESKTOP_SUITE } from './suites.ts';
import { beThorough, runSelections, test } from './test.ts';

const buildProduct = (): void => build(...PRODUCT);

/** Runs the `premura` command in this very process, so that it gets the signals meant for `npm start`. */
async function premura(args: string[]): Promise<void> {
  buildProduct();
  process.env.DATA_DIR ??= join(root, 'data');
  process.argv.splice(2, Infinity, ...args);
  await import(new URL('../dist/server/main.js', import.meta.url).href);
}

function lint(): void {
  run('oxfmt', ['--check']);
  run('oxlint', ['--type-aware', '--deny-warnings']);
  run('tsc', []);
  run('knip', ['--no-progress']);
  run('knip', ['--no-progress', '--production']);
}

function dist(args: string[]): void {
  build(...DESKTOP_APP);
  run('node', ['build/dist.ts', ...args]);
}

function bench(args: string[]): void {
  installBrowser();
  buildProduct();
  run('node', ['tests/bench/main.ts', ...args]);
}

function browsers(args: string[]): void {
  buildProduct();
  run('node', ['tests/browsers/main.ts', ...args]);
}

function chaos(): void {
  process.env.CHAOS = 'long';
  run('vitest', ['run', 'tests/api/chaos']);
}

const TASKS: Record<string, (args: string[]) => void | Promise<void>> = {
  start: (args) => premura(['serve', ...args]),
  // Vite takes a moment to load, and no other task needs it in this process.
  dev: async () => (await import('./dev.ts')).runDev(),
  premura,
  build: buildProduct,
  desktop: runDesktop,
  'build:desktop': () => build(...DESKTOP_APP),
  'build:all': () => build(...DESKTOP_SUITE.builds),
  'test:desktop': (args) => {
    beThorough();
    runSelections([{ suite: DESKTOP_SUITE, args }]);
  },
  dist,
  prepare: buildProduct,
  format: () => run('oxfmt', []),
  translations: () => run('lingui', ['extract', '--clean']),
  lint,
  bench,
  test,
  chaos,
  browsers,
  'test:all': (args) => {
    beThorough();
    return test(args);
  },
  install: () => run('node', ['tests/install/check.ts']),
  fixture: () => run('node', ['tests/fixtures/make.ts']),
};

export async function runTask(name: string, args: string[]): Promise<void> {
  const task = TASKS[name];
  if (!task) throw new Error(`There is no task named ${name}.`);
  await task(args);
}
