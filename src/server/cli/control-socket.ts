import { hash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Progress } from '#server/backup/file.ts';
import { messageOf, type Order } from './command.ts';

// Only one process can open the embedded database, so while the server has it, commands run inside the server.
// One line of JSON goes in; progress comes back, and then a result or an error.

type Answer = { progress: Parameters<Progress> } | { result: unknown } | { error: string };

const onWindows = process.platform === 'win32';
/** macOS allows no more; Linux allows four more. */
const MAX_PATH_BYTES = 103;

/** On Windows a named pipe, to which by default only its owner and administrators may write. */
function addressOf(dataDir: string): string {
  const folder = resolve(dataDir);
  return onWindows ? `\\\\.\\pipe\\premura-${hash('sha256', folder.toLowerCase())}` : join(folder, 'control', 'socket');
}

const fits = (address: string): boolean => onWindows || Buffer.byteLength(address) <= MAX_PATH_BYTES;

async function answer(socket: Socket, run: (order: Order, progress: Progress) => Promise<unknown>): Promise<void> {
  const send = (message: Answer): void => void socket.write(`${JSON.stringify(message)}\n`);
  // A command is finished even if its operator has gone.
  socket.on('error', () => {});
  try {
    for await (const line of createInterface({ input: socket })) {
      send({ result: await run(JSON.parse(line) as Order, (...progress) => send({ progress })) });
      break;
    }
  } catch (error) {
    send({ error: messageOf(error) });
  }
  socket.destroySoon();
}

/** The caller holds the data folder's lock, so a socket found there is a dead server's. */
export async function listenForOrders(
  dataDir: string,
  run: (order: Order, progress: Progress) => Promise<unknown>,
): Promise<AsyncDisposable> {
  const address = addressOf(dataDir);
  if (!fits(address))
    throw new Error('The path of DATA_DIR is too long for a socket: commands work only while the server is stopped.');
  if (!onWindows) {
    rmSync(dirname(address), { recursive: true, force: true });
    mkdirSync(dirname(address), { mode: 0o700 });
  }
  const server = createServer((socket) => void answer(socket, run)).listen(address);
  await once(server, 'listening');
  if (!onWindows) chmodSync(address, 0o600);
  return server;
}

/** Null when no server is listening. */
export async function sendOrder(
  dataDir: string,
  order: Order,
  progress: Progress,
): Promise<{ result: unknown } | null> {
  const address = addressOf(dataDir);
  if (!fits(address)) return null;
  const socket = connect(address);
  try {
    await once(socket, 'connect');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return null;
    throw code === 'EACCES'
      ? new Error(`${dataDir} belongs to another user. Run the command as the user that runs the server.`)
      : error;
  }

  socket.write(`${JSON.stringify(order)}\n`);
  for await (const line of createInterface({ input: socket })) {
    const message = JSON.parse(line) as Answer;
    if ('error' in message) throw new Error(message.error);
    if ('result' in message) return message;
    progress(...message.progress);
  }
  throw new Error(
    'The server stopped before it answered. If this changes anything, "premura audit" shows whether it did.',
  );
}
