import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '#tests/e2e/support/server.ts';
import { freeStarts } from '#tests/support/bookings.ts';
import { clientsOf } from '#tests/support/processes.ts';
import type { World } from '#tests/support/world.ts';
import { forgetPeak, peakMb } from '../processes.ts';
import { meanwhile } from './bystander.ts';
import { NOW, type Shop } from './shop.ts';
import type { Work } from './works.ts';

const REST_MS = 1000;
const A_FREE_DAY = '2027-10-12';

/** On a server of its own, so that its memory is this work's. What only reads is done twice, and timed the second time. */
export async function measure(
  work: Work,
  { shop, folder }: { shop: Shop; folder: string },
  settings: Record<string, string>,
) {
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
