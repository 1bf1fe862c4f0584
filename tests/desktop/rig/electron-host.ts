import { _electron } from '@playwright/test';
import { once } from 'node:events';
import { findElectron } from '../../../scripts/electron.ts';
import { ENTRY, type Host, type Launch } from './host.ts';

export async function launchElectron({ folder, env, args, onWindow }: Launch): Promise<Host> {
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: [ENTRY, ...args],
    env: { ...(process.env as Record<string, string>), ...env, PREMURA_TEST_FOLDER: folder },
    timezoneId: 'America/Los_Angeles',
  });
  app.windows().forEach(onWindow);
  app.on('window', onWindow);
  return {
    evaluate: (work, argument) => app.evaluate(work as () => never, argument),
    quit: () => app.close(),
    async kill() {
      const exited = once(app.process(), 'exit');
      app.process().kill('SIGKILL');
      await exited;
    },
  };
}
