import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type {
  NewCheckout,
  PaymentGateway,
  WebhookCue,
  WebhookEndpoint,
} from '#server/gateways/payments/payment-gateway.ts';
import { createStripeGateway } from '#server/gateways/payments/stripe-gateway.ts';
import { CREDENTIALS } from '#server/sandbox/stripe/credentials.ts';
import { submitHostedPage } from './stripe-control.ts';

export const newId = () => randomBytes(12).toString('hex');

/** Stands where the server does: it takes webhooks and the browser's returns. */
export async function startWebhookReceiver() {
  const gateway = createStripeGateway(CREDENTIALS);
  const receiver = {
    url: '',
    status: 200,
    cues: [] as (WebhookCue | null)[],
    /** Runs before the webhook is answered. */
    onCue: async (_cue: WebhookCue | null) => {},
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    if (request.method === 'GET') return void response.end(request.url);
    void buffer(request).then(async (body) => {
      const cue = gateway.readWebhook(
        request.url!.slice(1) as WebhookEndpoint,
        body,
        String(request.headers['stripe-signature']),
      );
      await receiver.onCue(cue);
      receiver.cues.push(cue);
      response.writeHead(receiver.status).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return receiver;
}

export function sampleCheckout(now: Date, origin: string): NewCheckout {
  return {
    reservationId: newId(),
    amount: 6000,
    label: 'Prenotazione Premura',
    email: 'cliente@example.com',
    locale: 'it-IT',
    expiresAt: new Date(now.getTime() + 31 * 60_000),
    successUrl: `${origin}/paid?session={CHECKOUT_SESSION_ID}`,
    cancelUrl: `${origin}/back`,
  };
}

export async function startOnboarding(gateway: PaymentGateway, origin: string, name = 'Studio di prova') {
  const accountId = await gateway.createAccount({ professionalId: newId(), email: 'studio@example.com', name });
  const url = await gateway.createOnboardingLink({
    accountId,
    returnUrl: `${origin}/return`,
    refreshUrl: `${origin}/refresh`,
  });
  return { accountId, url };
}

export async function readyAccount(gateway: PaymentGateway, origin: string) {
  const { accountId, url } = await startOnboarding(gateway, origin);
  await submitHostedPage(url);
  return accountId;
}
