import { type Listed, nameOf } from '#server/cli/command.ts';
import { COMMANDS } from '#server/cli/commands/all.ts';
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
  const answer = await runOrder({ command, values, folder: '', operator: 'test' }, host, () => {});
  const isList = COMMANDS.some((each) => nameOf(each) === command && each.isList);
  return (isList ? (answer as Listed).items : answer) as Answer;
}
