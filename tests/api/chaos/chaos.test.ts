import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import type { FaultPlan } from '#server/sandbox/stripe/faults.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { hours, newCustomer, newProfessional } from '#tests/support/people.ts';
import { startPostgres } from '#tests/support/postgres.ts';
import { clientsOf, runPremura, spawnServer } from '#tests/support/processes.ts';
import { stripeControl } from '#tests/support/stripe-control.ts';
import { startStripeProcess } from '#tests/support/stripe-process.ts';
import { at, later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import { freePort } from '../../../scripts/ports.ts';
import { startLoad } from './load.ts';
import {
  expectMoneyAccountedFor,
  expectNoDoubleBooking,
  expectPromisesKept,
  expectToldOnce,
  reservationsOf,
} from './verdict.ts';

// Each step waits for progress, never for time, so a slow machine only takes longer.
const { kills, bookingsBetween } =
  process.env.CHAOS === 'long' ? { kills: 20, bookingsBetween: 12 } : { kills: 2, bookingsBetween: 6 };
const PATIENCE = { timeout: 300_000, interval: 100 };
const FIRST_DAY = '2027-02-01';

const FAULTS: FaultPlan = {
  seed: 6,
  api: [
    { fault: 'hangBefore', probability: 0.02 },
    { fault: 'hangAfter', probability: 0.02 },
    { fault: 'failBefore', probability: 0.03 },
    { fault: 'failAfter', probability: 0.03 },
    { fault: 'unreachable', probability: 0.02 },
    { fault: 'rateLimited', probability: 0.02 },
  ],
  webhooks: { drop: 0.2, repeat: 0.3, reorder: 0.3 },
};

test(
  'killed servers, a restarted database and a failing Stripe lose no booking and no cent',
  { timeout: 3_600_000 },
  async () => {
    await using opened = new AsyncDisposableStack();
    const stripeBooks = opened.adopt(await freshDatabase(), (each) => each.dispose());
    const postgres =
      stripeBooks.kind === 'postgres' ? opened.adopt(await startPostgres(), (each) => each.dispose()) : null;
    const database = postgres
      ? { DATABASE_URL: postgres.url }
      : opened.adopt(await freshDatabase(), (each) => each.dispose()).env;

    const ports = await Promise.all((postgres ? [1, 2] : [1]).map(freePort));
    const urls = ports.map((port) => `http://127.0.0.1:${port}`);
    const webhookUrls = {
      platform: urls.map((url) => `${url}/webhooks/stripe`),
      connect: urls.map((url) => `${url}/webhooks/stripe-connect`),
    };
    const stripe = opened.adopt(await startStripeProcess({ location: stripeBooks.location, webhookUrls }), (each) =>
      each.stop(),
    );
    const control = stripeControl(stripe.settings.apiUrl);

    const settings = { ...database, STRIPE_STAND_IN_URL: stripe.settings.apiUrl, RATE_LIMIT: 'off' };
    const metricsPort = await freePort();
    const start = async (index: number) => {
      const own = {
        PORT: String(ports[index]),
        STRIPE_TIMEOUT_SECONDS: '2',
        METRICS_PORT: index === 0 ? String(metricsPort) : '',
      };
      return opened.adopt(await spawnServer({ ...settings, ...own }), async (each) => {
        await each.stop('SIGKILL');
      });
    };
    // Together on an empty database, so that they race to migrate it.
    const servers = await Promise.all(ports.map((_, index) => start(index)));
    const victim = servers.length - 1;
    const world = clientsOf(urls[0]!) as World;

    let now = at('08:00', FIRST_DAY);
    async function passMinutes(minutes: number) {
      now = later(now, minutes);
      // The answer waits for an idle job queue, which under load may never come.
      world.setClock(now).catch(() => {});
      await vi.waitUntil(async () => (await world.visitor.call('GET /config')).now === now, PATIENCE);
      await stripe.setClock(new Date(now));
    }
    await passMinutes(0);

    const practice = { schedule: { days: hours('09:00', '20:00') } };
    const professionals = await Promise.all(
      [1, 2].map(() => vi.waitFor(() => newProfessional(world, practice), PATIENCE)),
    );
    const customers = await Promise.all(Array.from({ length: 24 }, () => newCustomer(world)));
    for (const { api } of professionals)
      await vi.waitUntil(async () => (await api.call('GET /professionaldatas/me')).user.paymentsEnabled, PATIENCE);

    await control.faults(FAULTS);
    const load = opened.adopt(startLoad({ urls, customers, professionals, firstDay: FIRST_DAY }), (each) =>
      each.stop(),
    );
    async function bookMore() {
      const goal = load.confirmed() + bookingsBetween;
      await vi.waitUntil(() => load.confirmed() >= goal, { ...PATIENCE, interval: 20 });
    }

    for (let kill = 1; kill <= kills; kill++) {
      await bookMore();
      expect(servers[victim]!.isRunning(), servers[victim]!.output.stderr).toBe(true);
      await servers[victim]!.stop('SIGKILL');
      servers[victim] = await start(victim);
      if (postgres && kill === kills / 2) {
        await postgres.stop();
        for (const url of urls)
          expect([(await fetch(`${url}/livez`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([200, 503]);
        await sleep(1000);
        await postgres.start();
        await bookMore();
      }
      // Abandoned holds run out while Stripe is still failing.
      await passMinutes(16);
    }
    await bookMore();
    await load.stop();

    // From here on nobody helps: the servers' own sweeps and jobs must put everything right.
    await control.faults();
    await passMinutes(120);
    await vi.waitFor(
      async () => {
        await world.setClock(now);
        const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
        expect(metrics.match(/^premura_(refunds|mails|holds)_\w+ [^0].*/gm)).toBeNull();
      },
      { ...PATIENCE, interval: 1000 },
    );

    const agendas = await Promise.all(professionals.map(({ api }) => reservationsOf(api)));
    const payments = await control.payments();
    agendas.forEach(expectNoDoubleBooking);
    await expectPromisesKept(load.told.values());
    expectMoneyAccountedFor(payments, agendas.flat());
    for (const customer of customers) await expectToldOnce(customer, agendas.flat());
    expect(
      load.failures.internal,
      servers.map(({ output }) => output.stdout.match(/.*request failed.*/g)).join('\n'),
    ).toBeUndefined();

    for (const server of servers) expect((await server.stop()).status).toBe(0);
    const reconciled = await runPremura(settings, 'reconcile', '--json');
    expect(JSON.parse(reconciled.stdout)).toEqual({
      payments: payments.length,
      refundsUnderWay: 0,
      accepted: 0,
      differences: [],
    });

    const refunds = payments.flatMap((payment) => payment.refunds).length;
    console.info(
      JSON.stringify({
        database: stripeBooks.kind,
        kills,
        holds: load.told.size,
        payments: payments.length,
        refunds,
        answers: load.failures,
      }),
    );
  },
);
