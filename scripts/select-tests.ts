import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { optionsFor, root } from './run.ts';
import { type Suite, SUITES } from './suites.ts';

export interface Selection {
  suite: Suite;
  /** What to add to the suite's command. */
  args: string[];
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');
const holds = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());

function filesWhere(isWanted: (file: string) => boolean): Selection[] {
  return SUITES.map((suite) => ({
    suite,
    args: globSync(suite.files, { cwd: root }).map(withSlashes).filter(isWanted),
  })).filter(({ args }) => args.length > 0);
}

/** Asks each runner which of these files have such a title. */
function withTitle(candidates: Selection[], title: string, how: 'skim' | 'list'): Selection[] {
  return candidates.flatMap(({ suite, args: files }) => {
    const byTitle = [suite.titleOption, `(?i:${RegExp.escape(title)})`];
    const [program, ...args] = suite[how];
    const { status, stdout, stderr } = spawnSync(program, [...args, ...files, ...byTitle], {
      ...optionsFor(program),
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`The ${suite.name} tests could not be listed.\n${stdout}${stderr}`);
    // Playwright names a file from its suite's folder.
    const listed = files.filter((file) => withSlashes(stdout).includes(file.replace(/^tests\/\w+\//, '')));
    return listed.length > 0 ? [{ suite, args: [...listed, ...byTitle] }] : [];
  });
}

/** The test files whose path holds the filter or, if there is none, the tests whose title does. Case does not count. */
export function selectTests(filter: string): Selection[] {
  const named = filesWhere((file) => holds(`./${file}`, withSlashes(filter)));
  if (named.length > 0) return named;

  // Loading every file is slow, so those that spell the words out come first.
  const spellsItOut = (file: string): boolean => holds(readFileSync(join(root, file), 'utf8'), filter);
  const spelled = withTitle(filesWhere(spellsItOut), filter, 'skim');
  if (spelled.length > 0) return spelled;
  console.error('No file spells that title out. Loading them all, for the titles that they put together.');
  return withTitle(
    filesWhere(() => true),
    filter,
    'list',
  );
}
