import type { FastifyPluginAsync } from 'fastify';
import type { Kysely } from 'kysely';
import type { WebhookEndpoint } from '#server/gateways/payments/payment-gateway.ts';
import type { StripeSettings } from '#server/gateways/payments/stripe-gateway.ts';
import { createApiServer } from './api/api-server.ts';
import { KEY_LIFE_MS, pruneKeys } from './api/idempotency.ts';
import { runPayouts } from './books/balances.ts';
import { PAGES_PATH } from './books/books.ts';
import type { Books } from './books/books.ts';
import { endOverdueDisputes } from './books/disputes.ts';
import { forgetOldEvents } from './books/events.ts';
import { migrate } from './books/migrations.ts';
import { startOfDay } from './books/movements.ts';
import { sendWaitingRefunds } from './books/refunds.ts';
import { expireOverdueSessions } from './books/sessions.ts';
import { storeIn } from './books/tables.ts';
import type { Context } from './context.ts';
import { CREDENTIALS } from './credentials.ts';
import { Faults } from './faults.ts';
import { hostedPages } from './pages/hosted-pages.ts';
import { createWebhooks } from './webhooks.ts';

export interface StandInOptions<Host> {
  db: Kysely<Host>;
  /** The sandbox clock, which drives Checkout expiry, balances, payouts and disputes. Signatures, links and retries follow real time. */
  now: () => Date;
  /** The address of the server on which `pages` is registered. */
  publicUrl: () => string;
  webhookUrl: (endpoint: WebhookEndpoint) => string;
  /** The API's loopback port: any free one, when absent. */
  apiPort?: number;
}

export interface StripeStandIn {
  /** Serves /sandbox/stripe: register it with no prefix. */
  pages: FastifyPluginAsync;
  gatewaySettings: StripeSettings & { apiUrl: string };
  /** Expires sessions, pays out, and delivers the webhooks that are due. Call it every second or so. */
  tick(): Promise<void>;
  close(): Promise<void>;
}

/** Money comes due and disputes run out at midnight. Doing this twice in a day changes nothing. */
async function openDay(books: Books): Promise<void> {
  await endOverdueDisputes(books);
  await sendWaitingRefunds(books);
  await runPayouts(books);
  await forgetOldEvents(books);
}

export async function createStripeStandIn<Host>(options: StandInOptions<Host>): Promise<StripeStandIn> {
  await migrate(options.db);
  const store = storeIn(options.db);
  const faults = new Faults();
  const webhooks = createWebhooks(store, faults, options.webhookUrl);

  async function transact<Result>(work: (books: Books) => Promise<Result>, deliversAtOnce = false): Promise<Result> {
    const queued: string[] = [];
    const pagesUrl = new URL(PAGES_PATH, options.publicUrl()).href;
    const result = await store
      .transaction()
      .execute((trx) => work({ store: trx, now: options.now(), pagesUrl, deliversAtOnce, queued }));
    if (deliversAtOnce) await webhooks.deliver(queued);
    return result;
  }

  const context: Context = {
    transact,
    transactAndNotify: (work) => transact(work, true),
    faults,
    webhooks,
    webhookUrl: options.webhookUrl,
  };
  // The SDK takes no path prefix, so the API needs a port of its own.
  const api = createApiServer(context);
  const apiUrl = await api.listen({ host: '127.0.0.1', port: options.apiPort ?? 0 });

  let openedDay: number | undefined;
  return {
    pages: hostedPages(context),
    gatewaySettings: { ...CREDENTIALS, apiUrl },
    async tick() {
      openedDay = await transact(async (books) => {
        await expireOverdueSessions(books);
        await pruneKeys(books, new Date(Date.now() - KEY_LIFE_MS));
        const day = startOfDay(books.now).getTime();
        if (day !== openedDay) await openDay(books);
        return day;
      });
      await webhooks.deliverDue();
    },
    close: () => api.close(),
  };
}
