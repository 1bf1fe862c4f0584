import { setTimeout as sleep } from 'node:timers/promises';
import type { Progress } from '#server/backup/file.ts';
import { FolderInUse } from '#server/db/folder-lock.ts';
import type { Host, SandboxLoader } from '#server/features/operator/host.ts';
import { readDatabaseSetting } from '#server/settings.ts';
import type { Environment } from '#server/settings/names.ts';
import { carryOut, nameOf, type Order } from './command.ts';
import { COMMANDS } from './commands/all.ts';
import { sendOrder } from './control-socket.ts';
import { hostOnItsOwn } from './host.ts';

/** The folder is locked with nobody listening while a server starts or stops, or while another command runs. */
const TURNS_TO_WAIT = 60;
const TURN_MS = 500;

export function runOrder(order: Order, host: Host, progress: Progress): Promise<unknown> {
  const definition = COMMANDS.find((each) => nameOf(each) === order.command);
  if (!definition) throw new Error(`The running server has no command "${order.command}". Restart it on this release.`);
  return carryOut(definition, order, host, progress);
}

/** Runs the order wherever the database can be reached. The result is plain JSON either way. */
export async function dispatch(
  order: Order,
  env: Environment,
  sandbox: SandboxLoader,
  progress: Progress,
): Promise<unknown> {
  const location = readDatabaseSetting(env);
  for (let turn = 0; ; turn++) {
    const answer = 'dataDir' in location && (await sendOrder(location.dataDir, order, progress));
    if (answer) return answer.result;
    try {
      await using host = hostOnItsOwn(env, sandbox);
      return JSON.parse(JSON.stringify(await runOrder(order, host, progress)));
    } catch (error) {
      if (!(error instanceof FolderInUse) || turn === TURNS_TO_WAIT) throw error;
      await sleep(TURN_MS);
    }
  }
}
