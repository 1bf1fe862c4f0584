import Stripe from 'stripe';
import { expect, inject, test } from 'vitest';
import { createStripeGateway } from '#server/gateways/payments/stripe-gateway.ts';
import { rehearsePayments } from '#tests/support/stripe-rehearsal.ts';

// Opt-in, against Stripe itself: set STRIPE_TEST_KEY to a platform's sk_test_ key, and STRIPE_TEST_ACCOUNT to one of
// its connected accounts that has completed onboarding. It has never reached Stripe. stripe-money.test.ts runs the
// same steps against the stand-in: where the two disagree, the stand-in is wrong.
const { STRIPE_TEST_KEY: secretKey, STRIPE_TEST_ACCOUNT: accountId } = process.env;

test.runIf(secretKey && inject('postgresUrl') === undefined)(
  'the payment path works in Stripe’s test mode',
  async () => {
    expect(secretKey).toMatch(/^[rs]k_test_/);
    expect(accountId, 'STRIPE_TEST_ACCOUNT').toMatch(/^acct_/);
    const gateway = createStripeGateway({ secretKey, webhookSecrets: { platform: '', connect: '' } });
    const sdk = new Stripe(secretKey);
    await rehearsePayments({ gateway, sdk, accountId, now: new Date(), origin: 'https://example.com' });
  },
  10 * 60_000,
);
