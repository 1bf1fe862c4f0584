import { createHash } from 'node:crypto';
import { cpSync, existsSync, globSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR } from '#domain/time.ts';
import { connect } from '#server/db/connect.ts';
import { FolderInUse, lockFolder } from '#server/db/folder-lock.ts';
import { fingerprint } from '../../scripts/fingerprint.ts';

const CACHE = join(import.meta.dirname, '../../node_modules/.cache/premura-templates');

/** A data folder that takes seconds to make and a moment to copy, so it is kept between runs. */
export interface Template {
  /** Patterns of every file that its content depends on. */
  inputs: string[];
  /** Whatever else it depends on. */
  settings?: object;
  /** What `fill` starts from, if not from nothing. */
  base?: Template;
  fill(folder: string): Promise<void>;
}

export const remove = (folder: string) => rm(folder, { recursive: true, force: true });

const temporaryFolder = () => mkdtemp(join(tmpdir(), 'premura-data-'));

const keyOf = ({ inputs, settings, base }: Template): string =>
  createHash('sha256')
    .update(JSON.stringify([fingerprint(inputs), settings, base && keyOf(base)]))
    .digest('hex');

async function waitForLock(folder: string) {
  for (;;) {
    try {
      return lockFolder(folder);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
      await sleep(100);
    }
  }
}

async function removeUnused() {
  for (const home of globSync(join(CACHE, '*'))) {
    const usedAt = statSync(home, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - usedAt > HOUR) await remove(home);
  }
}

/** Of several processes that want it together, one makes it and the others wait. */
async function folderOf(template: Template): Promise<string> {
  const home = join(CACHE, keyOf(template));
  const [draft, ready] = [join(home, 'draft'), join(home, 'ready')];
  mkdirSync(home, { recursive: true });
  utimesSync(home, new Date(), new Date());
  const unlock = await waitForLock(home);
  try {
    if (existsSync(ready)) return ready;
    // Filled outside the checkout, which PostgreSQL's user may be unable to enter.
    const folder = await (template.base ? copyOf(template.base) : temporaryFolder());
    await template.fill(folder);
    await remove(draft);
    cpSync(folder, draft, { recursive: true });
    await rename(draft, ready);
    await remove(folder);
    await removeUnused();
    return ready;
  } finally {
    unlock();
  }
}

/** A temporary copy, for the caller to remove. */
export async function copyOf(template: Template) {
  const folder = await temporaryFolder();
  cpSync(await folderOf(template), folder, { recursive: true });
  return folder;
}

export const EMPTY_PGLITE: Template = {
  inputs: ['package-lock.json', 'src/server/db/*pglite*.ts'],
  fill: async (dataDir) => (await connect({ dataDir })).close(),
};

/** What `createSchema` depends on. */
export const SCHEMA_INPUTS = [
  'package-lock.json',
  'src/{domain,server/db,server/jobs}/**/*.ts',
  'tests/support/schema.ts',
];
