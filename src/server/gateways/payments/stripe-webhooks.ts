import Stripe from 'stripe';
import type { WebhookCue, WebhookEndpoint } from './payment-gateway.ts';
import { idOf } from './stripe-objects.ts';

/** What each endpoint must be subscribed to. */
export const WEBHOOK_EVENTS: Record<WebhookEndpoint, Stripe.WebhookEndpointCreateParams.EnabledEvent[]> = {
  platform: [
    'checkout.session.completed',
    'checkout.session.expired',
    'refund.created',
    'refund.updated',
    'refund.failed',
    'charge.dispute.created',
    'charge.dispute.updated',
    'charge.dispute.closed',
    'charge.dispute.funds_withdrawn',
    'charge.dispute.funds_reinstated',
  ],
  connect: ['account.updated'],
};

const NONE: WebhookCue = { subject: 'none' };

function platformCue(event: Stripe.Event): WebhookCue {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.expired':
      return { subject: 'checkout', sessionId: event.data.object.id };
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.closed':
    case 'charge.dispute.funds_withdrawn':
    case 'charge.dispute.funds_reinstated': {
      const { payment_intent: payment } = event.data.object;
      return payment ? { subject: 'payment', paymentIntentId: idOf(payment) } : NONE;
    }
    default:
      return NONE;
  }
}

function connectCue(event: Stripe.Event): WebhookCue {
  return event.type === 'account.updated' ? { subject: 'account', accountId: event.data.object.id } : NONE;
}

export function readWebhook(
  { endpoint, secret, livemode }: { endpoint: WebhookEndpoint; secret: string; livemode: boolean },
  rawBody: Buffer,
  signature: string,
): WebhookCue | null {
  let event: Stripe.Event;
  try {
    event = Stripe.webhooks.constructEvent(rawBody, signature, secret);
  } catch {
    return null;
  }
  // A live Connect endpoint also receives the events of test mode.
  if (event.livemode !== livemode) return NONE;
  return endpoint === 'platform' ? platformCue(event) : connectCue(event);
}
