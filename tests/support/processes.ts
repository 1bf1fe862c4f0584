import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApiClient } from '#contract/client.ts';
import { COMPILE_CACHE, THRIFTY } from './node-tuning.ts';

type Settings = Record<string, string>;

const root = join(import.meta.dirname, '../..');
/** From the sources, so that no test depends on a build. */
export const PREMURA = [process.execPath, join(root, 'src/server/main.ts')];
const THRIFTY_PREMURA = PREMURA.toSpliced(1, 0, ...THRIFTY);

/** None of the caller's own settings reach it. */
export function launch(settings: Settings, args: string[], [program = '', ...first] = THRIFTY_PREMURA) {
  const env = { PATH: process.env.PATH, NODE_COMPILE_CACHE: COMPILE_CACHE, ...settings };
  const child = spawn(program, [...first, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  return { child, output, ended };
}

export const runPremura = (settings: Settings, ...args: string[]) => launch(settings, args).ended;

/** The part of a world that needs only a server's address. */
export function clientsOf(url: string) {
  const apiWith = (token: string, headers = {}) =>
    createApiClient({
      baseUrl: url,
      headers: () => ({ ...(token && { authorization: `Bearer ${token}` }), ...headers }),
    });
  async function setClock(now: string | null) {
    const body = JSON.stringify({ now });
    const answer = await fetch(`${url}/sandbox/clock`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    if (!answer.ok) throw new Error(`The clock was not set: ${await answer.text()}`);
  }
  return { url, apiWith, visitor: apiWith(''), setClock };
}

/** `premura serve` in a process of its own, once it has said that it is ready. */
export async function spawnServer(settings: Settings & { PORT: string }, program = THRIFTY_PREMURA) {
  const { child, output, ended } = launch(settings, ['serve'], program);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  while (!/is ready at|"msg":"ready"/.test(output.stdout)) {
    if (!isRunning()) throw new Error(`The server did not start: ${JSON.stringify(await ended)}`);
    await sleep(20);
  }
  return {
    ...clientsOf(`http://127.0.0.1:${settings.PORT}`),
    output,
    isRunning,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof spawnServer>>;
