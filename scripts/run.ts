import { spawnSync, type SpawnOptions } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';

export const root: string = dirname(import.meta.dirname);

export type Command = [program: string, ...args: string[]];

/** From the project's root, with its tools and this Node on the PATH. */
export function optionsFor(program: string): Pick<SpawnOptions, 'cwd' | 'env' | 'shell'> {
  const PATH = [join(root, 'node_modules', '.bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  // On Windows the tools are batch files.
  return { cwd: root, env: { ...process.env, PATH }, shell: process.platform === 'win32' && program !== 'node' };
}

/** Runs a program and ends this process if it fails. */
export function run(program: string, args: string[], output: 'stdout' | 'stderr' = 'stdout'): void {
  const { status } = spawnSync(program, args, {
    ...optionsFor(program),
    stdio: ['inherit', output === 'stdout' ? 1 : 2, 2],
  });
  if (status === 0) return;
  console.error(`Failed: ${program} ${args.join(' ')}`);
  process.exit(status ?? 1);
}
