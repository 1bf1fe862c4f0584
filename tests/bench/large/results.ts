import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { administer } from '#tests/support/postgres.ts';
import { runPremura } from '#tests/support/processes.ts';
import { remove } from '#tests/support/templates.ts';
import { progress } from '../progress.ts';
import { type Result, rounded } from '../results.ts';
import { tunedPostgres } from '../site.ts';
import { measure } from './measure.ts';
import { LARGE, makeShop, type Shop, type Size, TENTH } from './shop.ts';
import { BACKUP, WORKS } from './works.ts';

const STALL_MS = { PostgreSQL: 100, embedded: 250 };
const TIME_GROWTH = 12;
const MEMORY_GROWTH = 1.25;

interface Installation {
  shop: Shop;
  folder: string;
  PostgreSQL: Record<string, string>;
  embedded: Record<string, string>;
}

async function command(settings: Record<string, string>, ...args: string[]) {
  const { status, stderr } = await runPremura(settings, ...args);
  if (status !== 0) throw new Error(stderr);
}

/** The same shop on both databases: the embedded one is restored from a backup of the other. */
async function install(serverUrl: string, size: Size, opened: AsyncDisposableStack): Promise<Installation> {
  const name = `shop${size.clients}`;
  await administer(serverUrl, `create database ${name}`);
  const PostgreSQL = { DATABASE_URL: new URL(name, serverUrl).href };
  const shop = await makeShop(PostgreSQL.DATABASE_URL, size);
  const folder = opened.adopt(await mkdtemp(join(tmpdir(), 'premura-bench-')), remove);
  const embedded = { DATA_DIR: join(folder, 'data') };
  await command(PostgreSQL, 'backup', join(folder, 'shop'));
  await command(embedded, 'restore', join(folder, 'shop'));
  return { shop, folder, PostgreSQL, embedded };
}

/** What one large professional's long work does to everybody else. `only` picks works by part of their name. */
export async function largeShopResults(only = ''): Promise<Result[]> {
  await using opened = new AsyncDisposableStack();
  progress('Writing a professional with 16,000 appointments and 20,000 clients, and one with a tenth');
  const { url } = await tunedPostgres(opened);
  const [tenth, full] = [await install(url, TENTH, opened), await install(url, LARGE, opened)];
  const results: Result[] = [];
  for (const database of ['PostgreSQL', 'embedded'] as const)
    for (const work of database === 'embedded' ? [BACKUP, ...WORKS] : WORKS) {
      const name = `${work.name}, ${database}`;
      if (!name.includes(only)) continue;
      progress(name);
      const [large, small] = [await measure(work, full, full[database]), await measure(work, tenth, tenth[database])];
      const both = (figure: 'ms' | 'mb') => `${rounded(large[figure])} against ${rounded(small[figure])}`;
      results.push(
        {
          name: `${name}: a bystander's p99 over rest (ms)`,
          value: large.stall,
          limit: STALL_MS[database],
          details: `longest wait ${rounded(large.longest)} ms`,
        },
        {
          name: `${name}: ten times the data (× time)`,
          value: large.ms / small.ms,
          limit: TIME_GROWTH,
          details: `${both('ms')} ms`,
        },
        {
          name: `${name}: ten times the data (× memory)`,
          value: large.mb / small.mb,
          limit: MEMORY_GROWTH,
          details: `${both('mb')} MB`,
        },
      );
    }
  return results;
}
