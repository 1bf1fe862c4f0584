import { _electron } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findElectron, sandboxProblem } from '../../../scripts/electron.ts';
import { ENTRY, type Host, type Launch } from './host.ts';

export async function launchElectron({ folder, env, args, onWindow }: Launch): Promise<Host> {
  const executablePath = findElectron()!;
  const start = [ENTRY, ...(sandboxProblem(executablePath) ? ['--no-sandbox'] : [])];
  const settings = { ...(process.env as Record<string, string>), ...env, PREMURA_TEST_FOLDER: folder };
  const app = await _electron.launch({
    executablePath,
    args: [...start, ...args],
    env: settings,
    timezoneId: 'America/Los_Angeles',
  });
  app.windows().forEach(onWindow);
  app.on('window', onWindow);
  return {
    evaluate: (work, argument) => app.evaluate(work as () => never, argument),
    startAgain: async (argv = []) =>
      (await once(spawn(executablePath, [...start, ...argv], { env: settings }), 'exit'))[0],
    quit: () => app.close(),
    async kill() {
      const exited = once(app.process(), 'exit');
      app.process().kill('SIGKILL');
      await exited;
    },
  };
}
