import { hash } from 'node:crypto';
import Stripe from 'stripe';
import { PaymentsRefused, PaymentsUnreachable, TRIAL_CHECKOUT } from './payment-gateway.ts';
import type { CheckoutState, NewCheckout, PaymentGateway, WebhookEndpoint } from './payment-gateway.ts';
import { doubt, fail } from './stripe-calls.ts';
import { changesSince } from './stripe-changes.ts';
import { answerDispute } from './stripe-disputes.ts';
import { idOf } from './stripe-objects.ts';
import { listPayments, readPayment, readPaymentNews } from './stripe-payments.ts';
import { findRefund, refund, refundStateOf } from './stripe-refunds.ts';
import { sendShare, takeBackShare } from './stripe-shares.ts';
import { readWebhook } from './stripe-webhooks.ts';

export interface StripeSettings {
  secretKey: string;
  webhookSecrets: Record<WebhookEndpoint, string>;
  /** Where the API answers, when it is not Stripe's own. */
  apiUrl?: string;
  timeoutMs?: number;
}

function createClient({ secretKey, apiUrl, timeoutMs = 15_000 }: StripeSettings): Stripe {
  const config: Stripe.StripeConfig = { timeout: timeoutMs, maxNetworkRetries: 1, telemetry: false };
  if (!apiUrl) return new Stripe(secretKey, config);
  const { hostname, port, protocol } = new URL(apiUrl);
  return new Stripe(secretKey, { ...config, host: hostname, port, protocol: protocol === 'http:' ? 'http' : 'https' });
}

/** The money stays with the platform: the professional's share follows as a transfer of its own. */
function sessionFor(checkout: NewCheckout): Stripe.Checkout.SessionCreateParams {
  const metadata = { reservationId: checkout.reservationId };
  return {
    mode: 'payment',
    // Some accounts have it on by default, and it refuses every parameter of Connect.
    managed_payments: { enabled: false },
    allowed_payment_method_types: ['card'],
    line_items: [
      {
        quantity: 1,
        price_data: { currency: 'eur', unit_amount: checkout.amount, product_data: { name: checkout.label } },
      },
    ],
    payment_intent_data: {
      // By default the money reaches the balance some time later, and a prompt transfer would miss it.
      capture_method: 'automatic',
      transfer_group: checkout.reservationId,
      metadata,
    },
    metadata,
    client_reference_id: checkout.reservationId,
    customer_email: checkout.email,
    locale: checkout.locale === 'it-IT' ? 'it' : 'en',
    expires_at: Math.floor(checkout.expiresAt.getTime() / 1000),
    success_url: checkout.successUrl,
    cancel_url: checkout.cancelUrl,
  };
}

function stateOf(session: Stripe.Checkout.Session): CheckoutState {
  if (session.payment_status === 'paid') return { status: 'paid', paymentIntentId: idOf(session.payment_intent) };
  // A session that is complete but unpaid may still be paid.
  return { status: session.status === 'expired' ? 'expired' : 'open' };
}

/** `doctor` also runs before the first start, when nobody is there to take the webhook. */
function isOfTrial(event: Stripe.Event): boolean {
  return event.type === 'checkout.session.expired' && event.data.object.client_reference_id === TRIAL_CHECKOUT;
}

export function createStripeGateway(settings: StripeSettings): PaymentGateway {
  const stripe = createClient(settings);
  const livemode = /^[rs]k_live_/.test(settings.secretKey);
  const readCheckout = (sessionId: string): Promise<CheckoutState> =>
    stripe.checkout.sessions.retrieve(sessionId).then(stateOf, fail);

  return {
    createAccount({ professionalId, email, name }) {
      const account: Stripe.V2.Core.AccountCreateParams = {
        contact_email: email,
        display_name: name,
        dashboard: 'express',
        identity: { country: 'it' },
        defaults: { responsibilities: { fees_collector: 'application', losses_collector: 'application' } },
        configuration: { recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } } },
        metadata: { professionalId },
      };
      // A repeat finds the same account. The key follows the parameters, as Stripe refuses it with other ones.
      const idempotencyKey = `account-${hash('sha256', JSON.stringify(account))}`;
      return stripe.v2.core.accounts.create(account, { idempotencyKey }).then(idOf, fail);
    },

    createOnboardingLink: ({ accountId, returnUrl, refreshUrl }) =>
      stripe.v2.core.accountLinks
        .create({
          account: accountId,
          use_case: {
            type: 'account_onboarding',
            account_onboarding: { return_url: returnUrl, refresh_url: refreshUrl },
          },
        })
        .then((link) => link.url, fail),

    createDashboardLink: (accountId) => stripe.accounts.createLoginLink(accountId).then((link) => link.url, fail),

    async isAccountReady(accountId) {
      const { configuration } = await stripe.v2.core.accounts
        .retrieve(accountId, { include: ['configuration.recipient'] })
        .catch(fail);
      return configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers?.status === 'active';
    },

    async createCheckout(checkout) {
      const { id, url } = await stripe.checkout.sessions.create(sessionFor(checkout)).catch(fail);
      if (!url) throw new PaymentsUnreachable(`Checkout Session ${id} came without its page.`);
      return { sessionId: id, url };
    },

    readCheckout,

    async closeCheckout(sessionId) {
      try {
        return stateOf(await stripe.checkout.sessions.expire(sessionId).catch(fail));
      } catch (error) {
        if (!(error instanceof PaymentsRefused)) throw error;
        return readCheckout(sessionId);
      }
    },

    refund: (order) => refund(stripe, order).catch(fail),
    findRefund: (order) => findRefund(stripe, order).catch(doubt),
    readRefund: (stripeRefundId) => stripe.refunds.retrieve(stripeRefundId).then(refundStateOf, fail),

    sendShare: (order) => sendShare(stripe, order).catch(doubt),
    takeBackShare: (order) => takeBackShare(stripe, order).catch(doubt),

    readPaymentNews: (paymentIntentId) => readPaymentNews(stripe, paymentIntentId).catch(fail),
    answerDispute: (answer) => answerDispute(stripe, answer).catch(fail),

    async *listPayments() {
      try {
        yield* listPayments(stripe);
      } catch (error) {
        fail(error);
      }
    },
    readPayment: (paymentIntentId) => readPayment(stripe, paymentIntentId).catch(fail),
    changesSince: (cursor) => changesSince(stripe, cursor).catch(fail),

    readWebhook: (endpoint, rawBody, signature) =>
      readWebhook({ endpoint, secret: settings.webhookSecrets[endpoint], livemode }, rawBody, signature),

    async readWebhookSetup() {
      const endpoints = await stripe.webhookEndpoints.list({ limit: 100 }).catch(fail);
      const events = await stripe.events.list({ limit: 100, delivery_success: false }).catch(fail);
      return {
        endpoints: endpoints.data.map((it) => ({
          url: it.url,
          isEnabled: it.status === 'enabled',
          // Stripe does not return `connect`, but only such an endpoint belongs to a Connect application.
          hears: it.application ? 'connect' : 'platform',
          events: it.enabled_events,
        })),
        undelivered: events.data.filter((event) => !isOfTrial(event)).map(({ created }) => new Date(created * 1000)),
      };
    },

    async readPayoutSchedule() {
      const account = await stripe.accounts.retrieveCurrent().catch(fail);
      const interval = account.settings?.payouts?.schedule.interval ?? 'daily';
      if (interval === 'manual') return { interval, minimumBalance: 0 };
      const { payments } = await stripe.balanceSettings.retrieve().catch(fail);
      return { interval, minimumBalance: payments.payouts?.minimum_balance_by_currency?.eur ?? 0 };
    },
  };
}
