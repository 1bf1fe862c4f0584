import { build } from './builds.ts';
import { findPostgres, installBrowser, installTestPrograms } from './programs.ts';
import { type Command, run } from './run.ts';
import { type Selection, selectTests } from './select-tests.ts';
import { runStages, type Stage, summaryOf } from './stages.ts';
import { type Suite, SUITES } from './suites.ts';

const task = (name: string): Command => ['node', 'scripts/launch.js', '--task', name];

const PREPARATIONS: Stage[] = [
  { name: 'lint', command: task('lint') },
  { name: 'build', command: task('build:all') },
];

function installFor(suites: Suite[]): void {
  if (!suites.some(({ usesBrowser }) => usesBrowser)) return;
  installBrowser();
  installTestPrograms();
}

function sayIfNoPostgres(): void {
  if (findPostgres()) return;
  console.error(
    process.env.CI
      ? 'PostgreSQL is not installed, and in CI the API tests fail without it.'
      : 'PostgreSQL is not installed: the API tests run on PGlite only.',
  );
}

/** In turn, each with the terminal to itself. */
export function runSelections(selections: Selection[]): void {
  installFor(selections.map(({ suite }) => suite));
  for (const { suite, args } of selections) {
    build(...suite.builds);
    if (suite.name === 'API') sayIfNoPostgres();
    const [program, ...first] = suite.run;
    run(program, [...first, ...args]);
  }
}

/** Takes in the tests for which the usual run has no time. */
export function beThorough(): void {
  process.env.THOROUGH = 'on';
}

function testSome(filter: string): void {
  beThorough();
  const selections = selectTests(filter);
  if (selections.length > 0) return runSelections(selections);
  console.error(`No test matches "${filter}". Give part of a test file's path, or part of a test's title.`);
  process.exitCode = 1;
}

async function testAll(): Promise<void> {
  installFor(SUITES);
  const outcomes = await runStages(PREPARATIONS);
  if (outcomes.every(({ hasPassed }) => hasPassed)) {
    outcomes.push(...(await runStages(SUITES.map(({ name, run: command }) => ({ name, command })))));
  }
  console.log(summaryOf(outcomes, performance.now()));
  sayIfNoPostgres();
  if (outcomes.some(({ hasPassed }) => !hasPassed)) process.exitCode = 1;
}

/** A title's words may come unquoted. */
export const test = (words: string[]): void | Promise<void> =>
  words.length > 0 ? testSome(words.join(' ')) : testAll();
