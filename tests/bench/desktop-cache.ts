// What the desktop's copy of a large shop costs: searching, saving offline, opening, memory and syncing.
// After `npm run build`: node tests/bench/desktop-cache.ts
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { addDays } from '#domain/calendar.ts';
import { dayOf, instantOf } from '#domain/time.ts';
import { openWorkspace } from '#main/account/workspace.ts';
import { openLog } from '#main/log.ts';
import type { SettingsFile } from '#main/settings.ts';
import { START, startServer } from '#tests/e2e/support/server.ts';
import { fillShop } from './large-shop.ts';

const SEARCHES = ['a', 'ros', 'maria rossi', 'deluca', 'D’Angelo Niccolò', 'example.com', '333', '347 00123', 'zzz'];
const SAVES = 200;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
function heapUsed() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

interface Time {
  elapsed: number;
  /** Unlike `elapsed`, it leaves out waiting for a busy machine, the disk or the server. */
  processor: number;
}

async function timed(work: () => unknown): Promise<Time> {
  const [start, used] = [performance.now(), process.threadCpuUsage()];
  await work();
  const { user, system } = process.threadCpuUsage(used);
  return { elapsed: performance.now() - start, processor: (user + system) / 1000 };
}

const ms = (value: number) => `${value.toFixed(1)} ms`;
const once = ({ elapsed, processor }: Time) => `${ms(elapsed)} (processor ${ms(processor)})`;
function spread(times: Time[]) {
  const sorted = times.map(({ elapsed }) => elapsed).toSorted((a, b) => a - b);
  const at = (share: number) => ms(sorted[Math.ceil(sorted.length * share) - 1]!);
  const mean = times.reduce((sum, { processor }) => sum + processor, 0) / times.length;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} (processor ${ms(mean)})`;
}

await using opened = new AsyncDisposableStack();
const server = opened.adopt(await startServer({ DEMO_DATA: 'off' }), (each) => each.stop());
const folder = opened.adopt(mkdtempSync(join(tmpdir(), 'premura-bench-')), (path) => rmSync(path, { recursive: true }));
const today = dayOf(Date.parse(START));
const { token, userId, serviceId, importMs } = await fillShop(server.url, addDays(today, -30));

const wire = { isCut: false, requests: 0, bytes: 0 };
const key = randomBytes(32);
const settings: SettingsFile = { read: () => ({ locale: 'it-IT' }), update() {}, say: () => '' };
const open = () =>
  openWorkspace({
    folder,
    key,
    keepsNotes: true,
    userId,
    outbox: { folder: join(folder, 'outbox'), keys: { opening: [key], sealing: () => key, isAnyLocked: false } },
    settings,
    log: openLog(folder),
    async send(path, init) {
      if (wire.isCut) throw new TypeError('fetch failed');
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      const response = await fetch(server.url + path, { ...init, headers });
      const { byteLength } = await response.clone().arrayBuffer();
      wire.requests++;
      wire.bytes += byteLength;
      return response;
    },
    notify() {},
    // As the app does.
    onChange: () => void workspace.status(),
    onCue() {},
  });
let workspace = open();

async function sync() {
  Object.assign(wire, { requests: 0, bytes: 0 });
  return { time: await timed(() => workspace.sync()), ...wire };
}
async function call(path: string, body?: object) {
  const write = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await workspace.answer(new Request(`premura://app/api${path}`, body && write));
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
const search = (turn: number) => call(`/clients?q=${encodeURIComponent(SEARCHES[turn % SEARCHES.length]!)}`);

const first = await sync();
const idle: (typeof first)[] = [];
for (let turn = 0; turn < 100; turn++) idle.push(await sync());

workspace.close();
wire.isCut = true;
const heapBefore = heapUsed();
const opening = await timed(() => (workspace = open()).shop());
const memory = heapUsed() - heapBefore;
await workspace.sync();
const { visits, clients } = workspace.shop()!;
const clientIds = [...clients.keys()];

const times: Record<'search' | 'afterSave' | 'day' | 'booking' | 'client', Time[]> = {
  search: [],
  afterSave: [],
  day: [],
  booking: [],
  client: [],
};
for (let turn = 0; turn < SAVES; turn++) {
  const day = addDays(today, turn % 140);
  times.search.push(await timed(() => search(turn)));
  times.day.push(await timed(() => call(`/agenda?firstDay=${day}&lastDay=${day}`)));
}
for (let turn = 0; turn < SAVES; turn++) {
  const from = new Date(instantOf(addDays(today, 1 + turn), 22 * 60)).toISOString();
  // Half name a client from the list, and half type a new name, which must be looked for among them all.
  const who = turn % 2 ? { clientId: clientIds[turn] } : { clientName: `Al Telefono ${turn}` };
  times.booking.push(await timed(() => call('/reservations/direct', { serviceId, from, mode: 'store', ...who })));
  times.client.push(await timed(() => call('/clients', { name: `Nuova Cliente ${turn}` })));
  times.afterSave.push(await timed(() => search(turn)));
}
workspace.close();
const reopening = await timed(() => (workspace = open()).shop());
const { waiting } = workspace.status().outbox;
workspace.close();

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
const most = (part: 'requests' | 'bytes') => Math.max(...idle.map((each) => each[part]));
console.table({
  machine: `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  shop: `${clients.size} clients, ${visits.size} reservations`,
  'a client search': spread(times.search),
  'the same, right after a save': spread(times.afterSave),
  "a day's agenda": spread(times.day),
  'saving a booking offline': spread(times.booking),
  'saving a client offline': spread(times.client),
  'opening, with the integrity check': once(opening),
  [`the same, with ${waiting} changes waiting`]: once(reopening),
  'in memory, and on disk': `${megabytes(memory)}, ${megabytes(statSync(join(folder, 'cache/agenda.sqlite')).size)}`,
  'the first sync, with the reports': `${once(first.time)}, ${first.requests} requests, ${megabytes(first.bytes)}`,
  'an idle sync': `${most('requests')} request, ${most('bytes')} bytes, ${spread(idle.map(({ time }) => time))}`,
  "the server's import of the clients": ms(importMs),
});
