import Stripe from 'stripe';
import { DAY } from '#domain/time.ts';
import { WEBHOOK_EVENTS } from '#server/gateways/payments/stripe-webhooks.ts';
import { newId } from './books.ts';
import type { Books } from './books.ts';
import { seconds } from './wire.ts';
import type { Wire } from './wire.ts';

/** How long a webhook belongs to whoever is delivering it. If that process dies, another takes over. */
export const DELIVERY_LEASE_MS = 20_000;

const HISTORY_MS = 30 * DAY;

/** Records an event and, if its endpoint has subscribed, queues a webhook: in the transaction of the change, so that it leaves after the commit. */
export async function emit<Type extends Stripe.Event['type']>(
  books: Books,
  type: Type,
  object: Wire<Extract<Stripe.Event, { type: Type }>['data']['object']>,
  connectedAccount?: string,
): Promise<void> {
  const envelope = {
    id: newId('evt'),
    object: 'event',
    api_version: Stripe.API_VERSION,
    account: connectedAccount,
    created: seconds(books.now),
    livemode: false,
  } satisfies Partial<Stripe.Event>;
  const { id } = envelope;
  const endpoint = connectedAccount ? 'connect' : 'platform';
  // Indented as Stripe's are, so that only the raw body matches its signature.
  const body = JSON.stringify({ ...envelope, type, data: { object } }, null, 2);
  if (!connectedAccount)
    await books.store.insertInto('history').values({ id, type, body, created: new Date() }).execute();
  if (!WEBHOOK_EVENTS[endpoint].some((subscribed) => subscribed === type)) return;
  const dueAt = new Date(Date.now() + (books.deliversAtOnce ? DELIVERY_LEASE_MS : 0));
  await books.store.insertInto('events').values({ id, endpoint, body, dueAt }).execute();
  books.queued.push(id);
}

export async function forgetOldEvents({ store }: Books): Promise<void> {
  await store
    .deleteFrom('history')
    .where('created', '<', new Date(Date.now() - HISTORY_MS))
    .execute();
}
