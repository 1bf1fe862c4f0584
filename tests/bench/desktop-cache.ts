// How long the desktop app takes to read a day from a full cache, and what an idle sync costs.
// After `npm run build`: node tests/bench/desktop-cache.ts
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays } from '#domain/calendar.ts';
import { instantOf, singleDay } from '#domain/time.ts';
import { openAgendaCache } from '#main/cache/agenda-cache.ts';
import { openLog } from '#main/log.ts';
import { createApiClient } from '#contract/client.ts';
import { startServer } from '#tests/e2e/support/server.ts';

const RESERVATIONS = 5000;
const DAYS = 210;
const READS = 2000;

const server = await startServer();
let token = '';
const api = createApiClient({ baseUrl: server.url, headers: () => ({ authorization: `Bearer ${token}` }) });
const basic = { email: 'professionista@example.com', password: 'Premura.2027' };
({ token } = await api.call('POST /auth/:role', { params: { role: 'professional' }, basic }));
const page = await api.call('GET /sync');
const idle = await api.call('GET /sync', { query: { cursor: page.cursor, sequence: page.sequence } });
await server.stop();

// The demo's records, repeated evenly from 30 days back to a horizon of 180.
const reservations = Array.from({ length: RESERVATIONS }, (_, index) => {
  const { reservation, secretHash } = page.reservations[index % page.reservations.length]!;
  const from = new Date(
    instantOf(addDays(page.firstDay, index % DAYS), 8 * 60 + 30 * Math.floor(index / DAYS)),
  ).toISOString();
  const [_id, performedServiceId] = [randomBytes(12).toString('hex'), randomBytes(12).toString('hex')];
  return { reservation: { ...reservation, _id, performedServiceId, from }, secretHash };
});

function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const folder = mkdtempSync(join(tmpdir(), 'premura-bench-'));
const cache = openAgendaCache({ folder, key: randomBytes(32), keepsNotes: true, log: openLog(folder), onRebuilt() {} });
const filling = timed(() => cache.apply([{ ...page, reservations }]));
cache.close();
const opening = timed(() => cache.cursor());
let entries = 0;
const cpuBefore = process.cpuUsage();
const reads = Array.from({ length: READS }, (_, index) =>
  timed(() => (entries += cache.agenda(singleDay(addDays(page.firstDay, (index * 11) % DAYS)))!.entries.length)),
).toSorted((a, b) => a - b);
const { user, system } = process.cpuUsage(cpuBefore);

const ms = (value: number) => `${value.toFixed(2)} ms`;
console.table({
  machine: `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  cache: `${cache.health().reservations} reservations, ${(statSync(join(folder, 'agenda.sqlite')).size / 1e6).toFixed(1)} MB`,
  'reservations in a day': (entries / READS).toFixed(1),
  'a day, median': ms(reads[READS * 0.5]!),
  'a day, 95th percentile': ms(reads[READS * 0.95]!),
  'a day, 99th percentile': ms(reads[READS * 0.99]!),
  // Unlike the three above, it leaves out the time spent waiting for a busy machine.
  'a day, mean processor time': ms((user + system) / 1000 / READS),
  'opening, with the integrity check': ms(opening),
  'writing it all': ms(filling),
  "an idle sync's answer": `${JSON.stringify(idle).length} bytes`,
});
cache.close();
rmSync(folder, { recursive: true });
