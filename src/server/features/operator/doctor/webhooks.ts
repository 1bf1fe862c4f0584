import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import { MINUTE } from '#domain/time.ts';
import { WEBHOOK_PATHS } from '#server/features/marketplace/checkout/stripe-routes.ts';
import type { WebhookEndpoint, WebhookSetup } from '#server/gateways/payments/payment-gateway.ts';
import { WEBHOOK_EVENTS } from '#server/gateways/payments/stripe-webhooks.ts';
import type { Settings } from '#server/settings.ts';
import { failed, ok, type Verdict, warning } from './verdict.ts';

type Site = Pick<Settings, 'mode' | 'publicUrl'>;

const SOURCES: Record<WebhookEndpoint, string> = { platform: 'your account', connect: 'connected accounts' };

function judgeEndpoint({ endpoints }: WebhookSetup, endpoint: WebhookEndpoint, { mode, publicUrl }: Site): Verdict {
  const path = WEBHOOK_PATHS[endpoint];
  const wanted = WEBHOOK_EVENTS[endpoint];
  // The stand-in calls the server directly, not by its public address.
  const ours = endpoints.filter(({ url }) => (mode === 'live' ? url === publicUrl + path : url.endsWith(path)));
  if (ours.length === 0) {
    const advice = `Add an endpoint at ${publicUrl + path} for these events of ${SOURCES[endpoint]}: ${wanted.join(', ')}.`;
    // Stripe cannot call an address on this computer: its CLI forwards the events, and is in no list.
    return publicUrl.startsWith('https:') ? failed(advice) : warning(`${advice} Or run "stripe listen".`);
  }
  const live = ours.filter(({ isEnabled }) => isEnabled);
  const enabled = live.find(({ hears }) => hears === endpoint) ?? live[0];
  if (!enabled) return failed(`The endpoint ${publicUrl + path} is disabled at Stripe: enable it.`);
  const missing = enabled.events.includes('*') ? [] : wanted.filter((event) => !enabled.events.includes(event));
  if (missing.length > 0)
    return failed(`Edit the endpoint ${enabled.url} at Stripe, and add these events: ${missing.join(', ')}.`);
  if (enabled.hears === endpoint) return ok(enabled.url);
  // Only a warning, because the source is inferred.
  return warning(
    `The endpoint ${enabled.url} seems to take events from ${SOURCES[enabled.hears]}. Make it again for ${SOURCES[endpoint]}.`,
  );
}

/** Stripe never shows a secret again, so only its form can be checked. */
export function judgeSecrets({ platform, connect }: Record<WebhookEndpoint, string>, { publicUrl }: Site): Verdict[] {
  const faults = Object.entries({ STRIPE_WEBHOOK_SECRET: platform, STRIPE_CONNECT_WEBHOOK_SECRET: connect })
    .filter(([, secret]) => !secret.startsWith('whsec_'))
    .map(([name]) => failed(`${name} is not a signing secret: those start with whsec_.`));
  // "stripe listen" signs both with one.
  const areOne = platform === connect && publicUrl.startsWith('https:');
  return areOne ? [...faults, failed('The two webhook secrets are the same. Each endpoint has its own.')] : faults;
}

function judgeDeliveries({ undelivered }: WebhookSetup, now: number): Verdict[] {
  const stuck = undelivered.map(Number).filter((made) => made < now - 5 * MINUTE);
  if (stuck.length === 0) return [];
  // The age tells a fault of now from one that has been mended.
  const latest = formatDistanceStrict(Math.max(...stuck), now, { addSuffix: true });
  return [
    warning(
      `Stripe could not deliver ${stuck.length} recent events, the latest ${latest}. Check both signing secrets and the proxy.`,
    ),
  ];
}

export function judgeWebhooks(setup: WebhookSetup, site: Site, now: number): Verdict[] {
  return [
    judgeEndpoint(setup, 'platform', site),
    judgeEndpoint(setup, 'connect', site),
    ...judgeDeliveries(setup, now),
  ];
}
