import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '#tests/e2e/support/server.ts';
import { freeStarts } from '#tests/support/bookings.ts';
import { administer } from '#tests/support/postgres.ts';
import { clientsOf, runPremura } from '#tests/support/processes.ts';
import { remove } from '#tests/support/templates.ts';
import type { World } from '#tests/support/world.ts';
import { forgetPeak, peakMb } from '../processes.ts';
import { progress } from '../progress.ts';
import { type Result, rounded } from '../results.ts';
import { tunedPostgres } from '../site.ts';
import { meanwhile } from './bystander.ts';
import { LARGE, makeShop, NOW, type Shop, type Size, TENTH } from './shop.ts';
import { BACKUP, type Work, WORKS } from './works.ts';

const STALL_MS = { PostgreSQL: 100, embedded: 250 };
const TIME_GROWTH = 12;
const MEMORY_GROWTH = 1.25;
const REST_MS = 1000;
const A_FREE_DAY = '2027-10-12';

interface Installation {
  shop: Shop;
  folder: string;
  PostgreSQL: Record<string, string>;
  embedded: Record<string, string>;
}

async function command(settings: Record<string, string>, ...args: string[]) {
  const { code, stderr } = await runPremura(settings, ...args);
  if (code !== 0) throw new Error(stderr);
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

/** On a server of its own, so that its memory is this work's. What only reads is done twice, and timed the second time. */
async function measure(work: Work, { shop, folder }: Installation, settings: Record<string, string>) {
  await using opened = new AsyncDisposableStack();
  const server = opened.adopt(await startServer({ ...settings, DEMO_DATA: 'off', SANDBOX_CLOCK: NOW }, []), (each) =>
    each.stop(),
  );
  await server.setClock(NOW);
  const clients = clientsOf(server.url);
  const ask = async () => {
    if ((await freeStarts(clients as unknown as World, shop.neighbour, A_FREE_DAY)).length === 0)
      throw new Error('No free times');
  };
  const timed = await work.prepare({ shop, server, folder, api: clients.apiWith(shop.token) });
  for (let count = 0; count < 50; count++) await ask();
  const rest = await meanwhile(ask, () => sleep(REST_MS));

  forgetPeak(server.pid);
  const first = await meanwhile(ask, timed);
  const mb = peakMb(server.pid);
  const last = work.writes ? first : await meanwhile(ask, timed);
  const count = await last.result();
  if (count !== work.expected(shop)) throw new Error(`${work.name}: ${count} items, not ${work.expected(shop)}`);
  const stall = Math.max(0, first.p99 - rest.p99, last.p99 - rest.p99);
  return { ms: last.ms, mb, stall, longest: Math.max(first.longest, last.longest) };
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
