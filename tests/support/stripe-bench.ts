import Stripe from 'stripe';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { connect } from '#server/db/connect.ts';
import type { NewCheckout } from '#server/gateways/payments/payment-gateway.ts';
import { createStripeGateway } from '#server/gateways/payments/stripe-gateway.ts';
import { freshDatabase } from './database.ts';
import { stripeControl, submitHostedPage } from './stripe-control.ts';
import { hostStripe } from './stripe-host.ts';
import { readyAccount, sampleCheckout, startWebhookReceiver } from './stripe-rig.ts';

export const START = new Date('2027-02-09T08:00:00Z');
export const minutesOn = (minutes: number) => new Date(START.getTime() + minutes * 60_000);

async function openBench() {
  const clock = { now: START };
  const database = await freshDatabase();
  const connection = await connect(database.location);
  const receiver = await startWebhookReceiver();
  const host = () =>
    hostStripe(
      connection.db,
      () => clock.now,
      (endpoint) => `${receiver.url}/${endpoint}`,
    );
  const stripe = await host();
  const gateway = createStripeGateway(stripe.settings);
  const control = stripeControl(stripe.settings.apiUrl);
  const { hostname, port } = new URL(stripe.settings.apiUrl);
  const sdk = new Stripe(stripe.settings.secretKey, { host: hostname, port, protocol: 'http', maxNetworkRetries: 0 });
  const checkout = (changes: Partial<NewCheckout> = {}) =>
    gateway.createCheckout({ ...sampleCheckout(clock.now, receiver.url), ...changes });

  return {
    clock,
    db: connection.db,
    receiver,
    stripe,
    gateway,
    control,
    sdk,
    /** Another stand-in on the same database. */
    host,
    checkout,
    newAccount: () => readyAccount(gateway, receiver.url),
    /** With `destination`, as the first release was paid. */
    async pay(this: void, changes: Partial<NewCheckout> = {}, destination?: { accountId: string; fee: number }) {
      const { sessionId, url } = await checkout(changes);
      if (destination) await control.makeDestinationCharge(sessionId, destination);
      await submitHostedPage(url);
      const state = await gateway.readCheckout(sessionId);
      if (state.status !== 'paid') throw new Error(`The session is ${state.status}.`);
      return state.paymentIntentId;
    },
    booksOf: async (id: string) => (await control.payments()).find((it) => it.paymentIntentId === id)!,
    /** Counted from `START`. */
    async goToDay(this: void, day: number) {
      clock.now = minutesOn(day * 24 * 60);
      await stripe.tick();
    },
    async close() {
      receiver.close();
      await stripe.close();
      await connection.close();
      await database.dispose();
    },
  };
}

export type Bench = Awaited<ReturnType<typeof openBench>>;

/** The gateway against the stand-in, with no server. Each test starts at `START` with Stripe well and no webhook waiting. */
export function useStripeBench(opened: (bench: Bench) => void | Promise<void>) {
  let bench: Bench;
  beforeAll(async () => opened((bench = await openBench())));
  beforeEach(async () => {
    const { receiver, control } = bench;
    Object.assign(receiver, { status: 200, onCue: async () => {} });
    await control.faults();
    await control.setPlatform({ payoutInterval: 'manual', minimumBalance: 0, allowsOverdraft: true });
    // Ends the sessions that the last test left.
    await bench.goToDay(2);
    await control.releaseWebhooks();
    bench.clock.now = START;
    receiver.cues = [];
  });
  afterAll(() => bench.close());
}
