import { createHash } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { LATEST_FORMAT, newerRelease } from '#server/db/migrate.ts';
import type { Money } from '#server/installation.ts';
import type { Job } from '#server/jobs/queue.ts';
import type { Sequence } from './catalogue.ts';

// A backup is gzipped lines of JSON: the header; each table's rows, in the header's order, as arrays of
// PostgreSQL's text for each value; and the SHA-256 of all those lines.

export const FILE_VERSION = 1;

export interface Header {
  premuraBackup: number;
  release: string;
  databaseFormat: number;
  mode: Money;
  createdAt: string;
  tables: { name: string; columns: string[]; rows: number }[];
  sequences: Sequence[];
  jobs: Job[];
}

export type Progress = (done: number, total: number) => void;

export const rowsIn = ({ tables }: Header): number => tables.reduce((total, { rows }) => total + rows, 0);

async function* signed(batches: AsyncIterable<string[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of batches) {
    const text = `${lines.join('\n')}\n`;
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

export function refuseIfTaken(path: string): void {
  if (existsSync(path)) throw new Error(`${path} already exists. Choose another name.`);
}

/** The file gets its name only once it is whole and on disk. Only its owner may read it. */
export async function writeBackupFile(path: string, batches: AsyncIterable<string[]>): Promise<void> {
  refuseIfTaken(path);
  const draft = `${path}.partial`;
  await rm(draft, { force: true });
  try {
    await pipeline(
      signed(batches),
      createGzip({ level: 3 }),
      createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

const damaged = (path: string): Error => new Error(`${path} is damaged or incomplete, or is not a Premura backup.`);

/** Not `readline`, which reads a thousand lines ahead: one line can hold a whole upload. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await open(path);
  const text = createGunzip().setEncoding('utf8');
  // A failure on the way destroys `text`, and so reaches the loop.
  pipeline(file.createReadStream(), text).catch(() => {});
  let begun = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const [rest = '', ...lines] = chunk.split('\n');
      begun += rest;
      for (const line of lines) {
        yield begun;
        begun = line;
      }
    }
  } catch {
    throw damaged(path);
  }
  if (begun !== '') throw damaged(path);
}

function parseHeader(path: string, line = ''): Header {
  if (!line.startsWith('{"premuraBackup":')) throw damaged(path);
  let header: Header;
  try {
    header = JSON.parse(line) as Header;
  } catch {
    throw damaged(path);
  }
  if (header.premuraBackup > FILE_VERSION || header.databaseFormat > LATEST_FORMAT)
    throw newerRelease('backup', header.release);
  return header;
}

/** Reads the whole file, and gives its header only if every byte is as it was written. */
export async function checkBackupFile(path: string): Promise<Header> {
  const hash = createHash('sha256');
  let header: Header | undefined;
  let last: string | undefined;
  for await (const line of linesOf(path)) {
    header ??= parseHeader(path, line);
    if (last !== undefined) hash.update(`${last}\n`);
    last = line;
  }
  if (!header || last !== JSON.stringify({ sha256: hash.digest('hex') })) throw damaged(path);
  return header;
}

const BATCH_CHARACTERS = 1_000_000;

/** The rows of a checked file, a batch of one table at a time. */
export async function* readRows(
  path: string,
  { tables }: Header,
): AsyncGenerator<[Header['tables'][number], string[]]> {
  const lines = linesOf(path);
  await lines.next();
  try {
    for (const table of tables) {
      for (let left = table.rows; left > 0;) {
        const batch: string[] = [];
        for (let size = 0; left > 0 && size < BATCH_CHARACTERS; left--) {
          const line = await lines.next();
          if (line.done) throw damaged(path);
          batch.push(line.value);
          size += line.value.length;
        }
        yield [table, batch];
      }
    }
  } finally {
    await lines.return(undefined);
  }
}
