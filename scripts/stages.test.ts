import { expect, test } from 'vitest';
import { runStages, type Stage, summaryOf } from './stages.ts';

const stage = (name: string, script: string): Stage => ({ name, command: ['node', '-e', script] });

test('a stage that fails or is killed fails the whole, and the others still run', async () => {
  const printed: string[] = [];
  const outcomes = await runStages(
    [
      stage('wrong', 'console.error("the cause"); process.exit(3)'),
      stage('killed', 'process.kill(process.pid, "SIGKILL")'),
      stage('right', 'console.log("all well")'),
    ],
    (line) => printed.push(line),
  );

  expect(printed.toSorted()).toEqual(['right    | all well', 'wrong    | the cause']);
  const summary = summaryOf(outcomes, 425_000);
  expect(summary).toMatch(
    /wrong +\d+:\d\d +FAILED\nkilled +\d+:\d\d +FAILED\nright +\d+:\d\d +passed\ntotal +7:05 +FAILED$/,
  );
  expect(summary).toContain('the cause');
  expect(summary).not.toContain('all well');
});
