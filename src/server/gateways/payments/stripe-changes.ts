import type Stripe from 'stripe';
import { DAY } from '#domain/time.ts';
import type { PaymentChanges } from './payment-gateway.ts';
import { idOf } from './stripe-objects.ts';
import { WEBHOOK_EVENTS } from './stripe-webhooks.ts';

const TYPES = [
  'charge.succeeded',
  'transfer.created',
  'transfer.reversed',
  'application_fee.refunded',
  ...WEBHOOK_EVENTS.platform.filter((type) => !type.startsWith('checkout.')),
];

/** Stripe keeps 30 days: one is spared for the run itself. */
const EVENTS_KEPT_MS = 29 * DAY;
/** A cursor is its time and the ids of so many of the latest events: one that Stripe lists late, among them, is still found. */
const EVENTS_IN_CURSOR = 20;

async function paymentOf(stripe: Stripe, { data }: Stripe.Event): Promise<string | null> {
  const changed = data.object as
    | Stripe.Charge
    | Stripe.Refund
    | Stripe.Dispute
    | Stripe.Transfer
    | Stripe.ApplicationFee;
  if (changed.object !== 'transfer' && changed.object !== 'application_fee')
    return changed.payment_intent && idOf(changed.payment_intent);
  if (changed.object === 'transfer' && changed.metadata.paymentIntentId) return changed.metadata.paymentIntentId;
  const source = changed.object === 'transfer' ? changed.source_transaction : changed.originating_transaction;
  const payment = source && (await stripe.charges.retrieve(idOf(source))).payment_intent;
  return payment && idOf(payment);
}

export async function changesSince(stripe: Stripe, cursor: string | null): Promise<PaymentChanges> {
  const now = Date.now();
  const [takenAt, ...known] = cursor?.split(' ') ?? [];
  const canTell = now - Number(takenAt) < EVENTS_KEPT_MS;
  const latest: string[] = [];
  const changed = new Set<string>();

  for await (const event of stripe.events.list({ types: TYPES, limit: 100 })) {
    if (latest.length < EVENTS_IN_CURSOR) latest.push(event.id);
    else if (!canTell) break;
    if (event.id === known.at(-1)) break;
    const paymentIntentId = canTell && !known.includes(event.id) && (await paymentOf(stripe, event));
    if (paymentIntentId) changed.add(paymentIntentId);
  }
  return { paymentIntentIds: canTell ? [...changed] : null, cursor: [now, ...latest].join(' ') };
}
