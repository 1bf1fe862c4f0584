import type { FastifyPluginAsync } from 'fastify';
import { ID_PATTERN } from '#contract/fields.ts';
import { pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import type { App } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { accountOfTicket, followAccount, renewOnboardingLink } from '#server/features/billing/connect.ts';
import { followPayment } from '#server/features/billing/follow-payment.ts';
import type { WebhookCue, WebhookEndpoint } from '#server/gateways/payments/payment-gateway.ts';
import { askStripeAbout } from './settle.ts';

export const WEBHOOK_PATHS: Record<WebhookEndpoint, string> = {
  platform: '/webhooks/stripe',
  connect: '/webhooks/stripe-connect',
};

const WEBHOOK_BYTES = 1024 * 1024;

async function follow(app: App, cue: WebhookCue): Promise<void> {
  if (cue.subject === 'account') await followAccount(app, cue.accountId);
  if (cue.subject === 'payment') await followPayment(app, cue.paymentIntentId);
  if (cue.subject !== 'checkout') return;
  const checkout = await app.db
    .selectFrom('checkouts')
    .selectAll()
    .where('sessionId', '=', cue.sessionId)
    .executeTakeFirst();
  if (checkout && checkout.status !== 'paid') await askStripeAbout(app, checkout);
}

/** What Stripe calls, and where it sends browsers back: plain paths, since a `#` may not survive the trip. */
export const stripeRoutes =
  (app: App): FastifyPluginAsync =>
  async (server) => {
    // The signature is of the bytes as they were sent.
    server.removeAllContentTypeParsers();
    server.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
    for (const endpoint of ['platform', 'connect'] as const) {
      server.post<{ Body?: Buffer }>(
        WEBHOOK_PATHS[endpoint],
        { bodyLimit: WEBHOOK_BYTES },
        async ({ body, headers }) => {
          const cue = body && app.payments.readWebhook(endpoint, body, String(headers['stripe-signature']));
          if (!cue) throw new Failure('malformedRequest');
          await follow(app, cue);
          return { received: true };
        },
      );
    }

    for (const [outcome, pageOf] of Object.entries({ paid: pages.paymentSuccess, unpaid: pages.checkout })) {
      server.get<{ Params: { id: string } }>(`/return/${outcome}/:id`, ({ params }, reply) =>
        reply.redirect(ID_PATTERN.test(params.id) ? pageUrl('', pageOf(params.id)) : '/'),
      );
    }

    const onboardingPage = (isEnabled: boolean): string =>
      pageUrl('', `${pages.paymentsReturn}?status=${isEnabled ? 'enabled' : 'incomplete'}`);
    const unknown = (err: unknown): undefined => {
      app.log.warn({ err }, 'Stripe did not answer a returning professional');
    };
    // Giving up leads here too, so the account is read again.
    server.get<{ Params: { ticket: string } }>('/return/onboarding/:ticket', async ({ params }, reply) => {
      const accountId = await accountOfTicket(app, params.ticket);
      return reply.redirect(onboardingPage(Boolean(accountId && (await followAccount(app, accountId).catch(unknown)))));
    });
    server.get<{ Params: { ticket: string } }>('/return/onboarding/:ticket/refresh', async ({ params }, reply) =>
      reply.redirect((await renewOnboardingLink(app, params.ticket).catch(unknown)) ?? onboardingPage(false)),
    );
  };
