import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Command, optionsFor } from './run.ts';

export interface Stage {
  /** One word: it opens each line that the stage prints. */
  name: string;
  command: Command;
}

export interface Outcome {
  name: string;
  hasPassed: boolean;
  ms: number;
  lines: string[];
}

/** A stage alone leaves a core idle while it starts, waits and ends. With a third, they would only slow each other. */
const LANES = 2;
const NAME_WIDTH = 9;
const LINES_REPEATED = 80;

async function runStage({ name, command: [program, ...args] }: Stage, print: (line: string) => void): Promise<Outcome> {
  const start = performance.now();
  const child = spawn(program, args, { ...optionsFor(program), stdio: ['ignore', 'pipe', 'pipe'] });
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      lines.push(line);
      if (line.trim()) print(`${name.padEnd(NAME_WIDTH)}| ${line}`);
    });
  }
  await once(child, 'close');
  return { name, hasPassed: child.exitCode === 0, ms: performance.now() - start, lines };
}

/** Starts them in order, each as soon as a lane is free. One that fails stops no other. */
export async function runStages(stages: Stage[], print: (line: string) => void = console.log): Promise<Outcome[]> {
  const waiting = stages.entries();
  const outcomes: Outcome[] = [];
  async function lane(): Promise<void> {
    for (const [index, stage] of waiting) outcomes[index] = await runStage(stage, print);
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return outcomes;
}

function row(name: string, ms: number, hasPassed: boolean): string {
  const seconds = Math.round(ms / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return `${name.padEnd(NAME_WIDTH)}${time.padStart(6)}  ${hasPassed ? 'passed' : 'FAILED'}`;
}

/** The end of each failed stage's output, which the others' may have buried, and then the times. */
export function summaryOf(outcomes: Outcome[], totalMs: number): string {
  const failed = outcomes.filter(({ hasPassed }) => !hasPassed);
  return [
    ...failed.flatMap(({ name, lines }) => ['', `The end of "${name}":`, ...lines.slice(-LINES_REPEATED)]),
    '',
    `Minutes and seconds. Stages run ${LANES} at a time, so the total is less than their sum.`,
    ...outcomes.map(({ name, ms, hasPassed }) => row(name, ms, hasPassed)),
    row('total', totalMs, failed.length === 0),
  ].join('\n');
}
