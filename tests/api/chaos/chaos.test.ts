import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { connect } from '#server/db/connect.ts';
import type { Tables } from '#server/db/tables.ts';
import type { FaultPlan } from '#server/sandbox/stripe/faults.ts';
import { balanceOf, expectEachCentInOnePlace } from '#tests/support/cents.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { hours, newCustomer, newProfessional } from '#tests/support/people.ts';
import { startPostgres } from '#tests/support/postgres.ts';
import { clientsOf, spawnServer } from '#tests/support/processes.ts';
import { stripeControl } from '#tests/support/stripe-control.ts';
import { startStripeProcess } from '#tests/support/stripe-process.ts';
import { at, later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import { freePort } from '../../../scripts/ports.ts';
import { commandLine } from '../operating/command-line.ts';
import { startLoad } from './load.ts';
import { bookVisits, PATIENCE } from './shares.ts';
import {
  expectMoneyAccountedFor,
  expectNobodyPaidEarly,
  expectNoDoubleBooking,
  expectPromisesKept,
  expectToldOnce,
  reservationsOf,
} from './verdict.ts';

const { kills, bookingsBetween } =
  process.env.CHAOS === 'long' ? { kills: 20, bookingsBetween: 12 } : { kills: 2, bookingsBetween: 6 };
const FIRST_DAY = '2027-02-01';
const SECOND_DAY = '2027-02-02';
const WEEK = 7 * 24 * 60;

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

/** Transfers and reversals take effect and their answers are lost, among the other faults. */
const losingAnswers = (fault: 'failAfter' | 'hangAfter', times?: number): FaultPlan => ({
  ...FAULTS,
  api: [{ fault, only: 'POST /v1/transfers', times }, ...FAULTS.api!],
});

test(
  'killed servers, a restarted database and a failing Stripe lose no booking and no cent',
  { timeout: 3_600_000 },
  async () => {
    await using opened = new AsyncDisposableStack();
    const stripeBooks = opened.adopt(await freshDatabase(), (each) => each.dispose());
    const postgres =
      stripeBooks.kind === 'postgres' ? opened.adopt(await startPostgres(), (each) => each.dispose()) : null;
    const database = postgres
      ? { env: { DATABASE_URL: postgres.url }, location: { databaseUrl: postgres.url } }
      : opened.adopt(await freshDatabase(), (each) => each.dispose());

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

    const settings = { ...database.env, STRIPE_STAND_IN_URL: stripe.settings.apiUrl, RATE_LIMIT: 'off' };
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
    async function goOnTo(instant: string) {
      now = instant;
      // The answer waits for an idle job queue, which under load may never come.
      world.setClock(now).catch(() => {});
      await vi.waitUntil(async () => (await world.visitor.call('GET /config')).now === now, PATIENCE);
      await stripe.setClock(new Date(now));
    }
    await goOnTo(now);

    const practice = { schedule: { days: hours('09:00', '20:00') } };
    const professionals = await Promise.all(
      [1, 2].map(() => vi.waitFor(() => newProfessional(world, practice), PATIENCE)),
    );
    const customers = await Promise.all(Array.from({ length: 24 }, () => newCustomer(world)));
    for (const { api } of professionals)
      await vi.waitUntil(async () => (await api.call('GET /professionaldatas/me')).user.paymentsEnabled, PATIENCE);

    const command = commandLine(settings);
    const premura = async (...args: string[]) => expect(await command.text(...args)).toMatchObject({ status: 0 });
    const visits = await bookVisits({ world, stripe: control, premura }, SECOND_DAY);
    // For the fees of disputes, which the commissions of a few visits do not cover.
    await control.topUp(100_000);

    await control.faults(FAULTS);
    const load = opened.adopt(startLoad({ urls, customers, professionals, firstDay: FIRST_DAY }), (each) =>
      each.stop(),
    );

    for (let kill = 1; kill <= kills; kill++) {
      await load.bookMore(bookingsBetween);
      expect(servers[victim]!.isRunning(), servers[victim]!.output.stderr).toBe(true);
      await servers[victim]!.stop('SIGKILL');
      servers[victim] = await start(victim);
      if (postgres && kill === kills / 2) {
        await load.bookMore(1);
        await postgres.stop();
        for (const url of urls)
          expect([(await fetch(`${url}/livez`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([200, 503]);
        await sleep(1000);
        await postgres.start();
        await load.bookMore(bookingsBetween);
      }
      // Abandoned holds run out while Stripe is still failing.
      await goOnTo(later(now, 16));
      expectNobodyPaidEarly(await control.payments(), load.told);
    }
    await load.bookMore(bookingsBetween);
    await load.stop();

    await goOnTo(at('13:00', SECOND_DAY));
    await control.faults(losingAnswers('failAfter', 3));
    await visits.begin();

    // Stripe has moved the money and has not said so when every server dies.
    await control.faults(losingAnswers('hangAfter'));
    await visits.moveShares();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    // Only what Stripe's books show can now keep it from being moved again.
    await control.pruneIdempotencyKeys();
    await control.faults(losingAnswers('failAfter', 3));
    servers.splice(0, Infinity, ...(await Promise.all(ports.map((_, index) => start(index)))));
    await visits.decide();

    // From here on nobody helps: the servers' own sweeps and jobs must put everything right.
    const starts = [now, ...[...load.told.values()].map(({ held }) => held.from)];
    await goOnTo(later(starts.toSorted().at(-1)!, WEEK));
    await control.faults();
    const everybody = [...professionals, ...visits.professionals];
    const balances = () => Promise.all(everybody.map(({ api }) => api.call('GET /balance')));
    await vi.waitFor(
      async () => {
        await world.setClock(now);
        const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
        expect(metrics.match(/^premura_(refunds|transfers|mails|holds)_\w+ [^0].*/gm)).toBeNull();
        for (const { held } of await balances()) expect(held).toBe(0);
      },
      { ...PATIENCE, interval: 1000 },
    );

    const agendas = await Promise.all(professionals.map(({ api }) => reservationsOf(api)));
    const books = await control.books();
    const { payments } = books;
    agendas.forEach(expectNoDoubleBooking);
    await expectPromisesKept(load.told.values());
    expectMoneyAccountedFor(
      payments.filter(({ metadata }) => load.told.has(metadata.reservationId!)),
      agendas.flat(),
    );
    await visits.expectEndings();
    for (const customer of customers) await expectToldOnce(customer, agendas.flat());
    expect(
      load.failures.internal,
      servers.map(({ output }) => output.stdout.match(/.*request failed.*/g)).join('\n'),
    ).toBeUndefined();

    const reservations = (await Promise.all(everybody.map(({ api }) => reservationsOf(api)))).flat();
    const shown = await balances();
    for (const server of servers) expect((await server.stop()).status).toBe(0);
    expect(await command('reconcile')).toEqual({
      since: null,
      payments: payments.length,
      refundsUnderWay: 0,
      accepted: 0,
      differences: [],
    });

    const { db } = opened.adopt(await connect<Tables>(database.location), (each) => each.close());
    const { cents } = await expectEachCentInOnePlace(db, books, reservations);
    expect(shown).toEqual(
      everybody.map(({ id }) => balanceOf(cents.filter(({ reservation }) => reservation.professionalId === id))),
    );

    const refunds = payments.flatMap((payment) => payment.refunds).length;
    console.info(
      JSON.stringify({
        database: stripeBooks.kind,
        kills,
        holds: load.told.size,
        payments: payments.length,
        refunds,
        transfers: payments.flatMap((payment) => payment.transfers).length,
        answers: load.failures,
      }),
    );
  },
);
