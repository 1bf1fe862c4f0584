import { runOrder } from '#server/cli/dispatch.ts';
import { hostInServer } from '#server/cli/host.ts';
import { createSandboxSchemas, openSandbox } from '#server/sandbox/sandbox.ts';
import type { RunningServer } from '#server/server.ts';
import type { World } from './world.ts';

/** Runs one of the operator's commands inside the world's server. It prints nothing, so several can run at once. */
export async function operate<Answer>({ app }: World, command: string, values: Record<string, string> = {}) {
  const host = hostInServer({ app, connection: {} } as RunningServer, {
    open: openSandbox,
    createSchemas: createSandboxSchemas,
  });
  return (await runOrder({ command, values, folder: '', operator: 'test' }, host, () => {})) as Answer;
}
