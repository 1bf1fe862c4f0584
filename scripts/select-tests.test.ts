import { expect, test } from 'vitest';
import { selectTests } from './select-tests.ts';

const selected = (filter: string) => selectTests(filter).map(({ suite, args }) => [suite.name, ...args]);

test.each([
  ['KPI.test', 'API', 'tests/api/kpi.test.ts'],
  ['every-route', 'browser', 'tests/e2e/every-route.spec.ts'],
  ['./tests/desktop/packaging.spec.ts', 'desktop', 'tests/desktop/packaging.spec.ts'],
  ['scripts\\stages', 'unit', 'scripts/stages.test.ts'],
])('%s names a file of the %s suite', (filter, suite, file) => {
  expect(selected(filter)).toEqual([[suite, file]]);
});

test('a title selects the file that has it, and not this one, which only quotes it', () => {
  expect(selected('Killed fails the whole, and')).toEqual([
    ['unit', 'scripts/stages.test.ts', '--testNamePattern', expect.any(String)],
  ]);
});
