import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { availabilityTime } from './availability.ts';
import { findingWorkloads } from './finding/workloads.ts';
import { largeShopResults } from './large/results.ts';
import { liveAgenda } from './live-agenda.ts';
import { memoryUnderLoad } from './memory.ts';
import { migrationTimes } from './migration.ts';
import { pageResults } from './pages.ts';
import { paidVisitCost } from './paid-visit.ts';
import { progress } from './progress.ts';
import { costsOn, requestCosts } from './request-costs.ts';
import { printTable, type Result, rounded } from './results.ts';
import { openSite } from './site.ts';

const { values: flags, positionals } = parseArgs({
  options: {
    json: { type: 'boolean' },
    migration: { type: 'boolean' },
    large: { type: 'boolean' },
    finding: { type: 'boolean' },
  },
  allowPositionals: true,
});

function reservationsToMigrate(count = '2000000'): number {
  if (!/^[1-9]\d*$/.test(count)) throw new Error(`--migration takes a number of reservations, not "${count}".`);
  return Number(count);
}

async function measure(): Promise<Result[]> {
  await using opened = new AsyncDisposableStack();
  const results = [availabilityTime(), ...(await pageResults()), await paidVisitCost(), ...(await largeShopResults())];
  progress('Writing 100,000 professionals and 2 million reservations, and a tenth of that');
  const [full, tenth] = await Promise.all([
    openSite({ professionals: 100_000, reservations: 2_000_000 }, opened),
    openSite({ professionals: 10_000, reservations: 200_000 }, opened),
  ]);
  results.push(...(await requestCosts(full, tenth)), ...(await memoryUnderLoad(full)), await liveAgenda(full));
  return results;
}

/** These read few reservations but the measured professionals', who have all of theirs. */
async function measureFinding(): Promise<Result[]> {
  await using opened = new AsyncDisposableStack();
  progress('Writing 100,000 professionals and 100,000 reservations');
  const site = await openSite({ professionals: 100_000, reservations: 100_000 }, opened);
  return await costsOn(site, await findingWorkloads(site.db));
}

function chosen(): Promise<Result[]> {
  if (flags.finding) return measureFinding();
  if (flags.migration) return migrationTimes(reservationsToMigrate(positionals[0]));
  return flags.large ? largeShopResults(positionals[0]) : measure();
}

const results = await chosen();
progress('Done');
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
printTable(results);
if (flags.json)
  console.log(JSON.stringify(results.map(({ name, value, limit }) => ({ name, value: rounded(value), limit }))));
