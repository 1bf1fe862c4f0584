import { type BuildName, DESKTOP_APP, PRODUCT } from './builds.ts';
import type { Command } from './run.ts';

/** A test runner as a command, and how to ask it for the titles of some files. */
interface Runner {
  run: Command;
  list: Command;
  /** As `list`, but it may be quicker and miss the titles that are made from a table. */
  skim: Command;
  /** Comes before a regular expression. */
  titleOption: string;
}

export interface Suite extends Runner {
  name: string;
  files: string;
  builds: BuildName[];
  usesBrowser: boolean;
}

// By their scripts, so that no shell reads a title.
function vitest(project: string): Runner {
  const program: Command = ['node', 'node_modules/vitest/vitest.mjs'];
  const list: Command = [...program, 'list', `--project=${project}`];
  return {
    run: [...program, 'run', `--project=${project}`],
    skim: list,
    list: [...list, '--staticParse=false'],
    titleOption: '--testNamePattern',
  };
}

function playwright(config: string): Runner {
  const run: Command = ['node', 'node_modules/@playwright/test/cli.js', 'test', `--config=${config}`];
  const list: Command = [...run, '--list', '--pass-with-no-tests'];
  return { run, list, skim: list, titleOption: '--grep' };
}

export const DESKTOP_SUITE: Suite = {
  name: 'desktop',
  files: 'tests/desktop/**/*.spec.ts',
  builds: [...PRODUCT, ...DESKTOP_APP],
  usesBrowser: true,
  ...playwright('playwright.desktop.config.ts'),
};

/** Longest first, so that the short ones fill the gaps at the end. */
export const SUITES: Suite[] = [
  {
    name: 'browser',
    files: 'tests/e2e/**/*.spec.ts',
    builds: PRODUCT,
    usesBrowser: true,
    ...playwright('playwright.config.ts'),
  },
  {
    name: 'API',
    files: 'tests/api/**/*.test.ts',
    builds: ['gazetteer', 'pages'],
    usesBrowser: false,
    ...vitest('!unit'),
  },
  DESKTOP_SUITE,
  { name: 'unit', files: '{src,scripts}/**/*.test.ts', builds: ['gazetteer'], usesBrowser: false, ...vitest('unit') },
];
