import { sql } from 'kysely';
import { ofetch } from 'ofetch';
import Stripe from 'stripe';
import type { WebhookEndpoint } from '#server/gateways/payments/payment-gateway.ts';
import { DELIVERY_LEASE_MS } from './books/events.ts';
import type { QueuedEvent, Store } from './books/tables.ts';
import { CREDENTIALS } from './credentials.ts';
import type { Faults } from './faults.ts';

const ANSWER_TIMEOUT_MS = 15_000;
const LONGEST_WAIT_MS = 60 * 60_000;
/** Waits that double from a second up to an hour: three days of them. */
const MAX_ATTEMPTS = 84;

export interface Webhooks {
  /** Delivers what the caller has just queued and committed. */
  deliver(ids: string[]): Promise<void>;
  deliverDue(): Promise<void>;
  /** Delivers everything that waits, due or not, with no faults. */
  release(order: 'oldestFirst' | 'newestFirst'): Promise<void>;
}

export function createWebhooks(store: Store, faults: Faults, urlOf: (endpoint: WebhookEndpoint) => string): Webhooks {
  const waiting = store.selectFrom('events').selectAll();

  async function post({ endpoint, body }: QueuedEvent): Promise<boolean> {
    const secret = CREDENTIALS.webhookSecrets[endpoint];
    try {
      const answer = await ofetch.raw(urlOf(endpoint), {
        method: 'POST',
        headers: {
          'content-type': 'application/json; charset=utf-8',
          'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload: body, secret }),
        },
        body,
        redirect: 'manual',
        timeout: ANSWER_TIMEOUT_MS,
      });
      return answer.ok;
    } catch {
      return false;
    }
  }

  async function forget({ id }: QueuedEvent): Promise<void> {
    await store.deleteFrom('events').where('id', '=', id).execute();
  }

  async function putBack({ id }: QueuedEvent, attempts: number, waitMs: number): Promise<void> {
    await store
      .updateTable('events')
      .set({ attempts, dueAt: new Date(Date.now() + waitMs) })
      .where('id', '=', id)
      .execute();
  }

  async function send(event: QueuedEvent): Promise<void> {
    if ((await post(event)) || event.attempts + 1 >= MAX_ATTEMPTS) await forget(event);
    else await putBack(event, event.attempts + 1, Math.min(1000 * 2 ** event.attempts, LONGEST_WAIT_MS));
  }

  async function sendWithFaults(event: QueuedEvent): Promise<void> {
    const { hold, drop, repeat, reorder } = faults.plan.webhooks ?? {};
    if (hold) return putBack(event, event.attempts, 0);
    if (faults.happens(drop)) return forget(event);
    if (faults.happens(reorder)) return putBack(event, event.attempts, 1000);
    await Promise.all([send(event), faults.happens(repeat) && post(event)]);
  }

  /** One at a time, so that a lease never runs out while its webhook waits for a turn. */
  function claimNext(dueBy: Date): Promise<QueuedEvent | undefined> {
    const next = store.selectFrom('events').select('id').where('dueAt', '<=', dueBy).orderBy('position').limit(1);
    return store
      .updateTable('events')
      .set({ dueAt: new Date(Date.now() + DELIVERY_LEASE_MS) })
      .where('id', '=', next.forUpdate().skipLocked())
      .returningAll()
      .executeTakeFirst();
  }

  return {
    async deliver(ids) {
      if (ids.length === 0) return;
      const events = await waiting
        .where('id', '=', sql<string>`any(${ids})`)
        .orderBy('position')
        .execute();
      for (const event of events) await sendWithFaults(event);
    },

    async deliverDue() {
      const dueBy = new Date();
      while (!faults.plan.webhooks?.hold) {
        const event = await claimNext(dueBy);
        if (!event) return;
        await sendWithFaults(event);
      }
    },

    async release(order) {
      for (const event of await waiting.orderBy('position', order === 'oldestFirst' ? 'asc' : 'desc').execute())
        await send(event);
    },
  };
}
