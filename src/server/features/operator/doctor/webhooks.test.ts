import { expect, test } from 'vitest';
import type { WebhookSetup } from '#server/gateways/payments/payment-gateway.ts';
import { judgeSecrets, judgeWebhooks } from './webhooks.ts';

const site = { mode: 'live', publicUrl: 'https://premura.example' } as const;
const now = Date.parse('2027-02-01T10:00:00Z');
type Endpoint = WebhookSetup['endpoints'][number];
const platform: Endpoint = {
  url: 'https://premura.example/webhooks/stripe',
  isEnabled: true,
  hears: 'platform',
  events: ['*'],
};
const connect: Endpoint = {
  url: 'https://premura.example/webhooks/stripe-connect',
  isEnabled: true,
  hears: 'connect',
  events: ['account.updated'],
};
const judge = (endpoints: Endpoint[], undelivered: Date[] = []) =>
  judgeWebhooks({ endpoints, undelivered }, site, now).map(({ status, detail }) => `${status}: ${detail}`);

test('both endpoints, with their events, pass', () => {
  expect(judge([platform, connect], [new Date(now - 1000)])).toEqual([`ok: ${platform.url}`, `ok: ${connect.url}`]);
});

test('an endpoint that is elsewhere, disabled or short of an event is named', () => {
  expect(
    judge([
      { ...platform, url: 'https://old.example/webhooks/stripe' },
      { ...connect, isEnabled: false },
    ]),
  ).toEqual([
    expect.stringContaining(
      `failed: Add an endpoint at ${platform.url} for these events of your account: checkout.session.completed`,
    ),
    `failed: The endpoint ${connect.url} is disabled at Stripe: enable it.`,
  ]);
  const events = ['checkout.session.completed', 'checkout.session.expired', 'refund.created'];
  expect(judge([{ ...platform, events }, connect])[0]).toMatch(
    /^failed: .* add these events: refund.updated, refund.failed, charge.dispute.created, .*funds_reinstated.$/,
  );
});

test('events that Stripe keeps failing to deliver point at the secrets', () => {
  expect(judge([platform, connect], [new Date(now - 600_000)])[2]).toMatch(
    /^warning: .*1 recent events, the latest 10 minutes ago.*signing secrets/,
  );
});

test('a Connect endpoint that was made for the own account is named, until a right one joins it', () => {
  const mistaken: Endpoint = { ...connect, hears: 'platform' };
  expect(judge([platform, mistaken])[1]).toMatch(/^warning: .*Make it again for connected accounts/);
  expect(judge([platform, mistaken, connect])[1]).toBe(`ok: ${connect.url}`);
});

test("an endpoint's id in place of its secret, or one secret for both, fails", () => {
  expect(judgeSecrets({ platform: 'whsec_a', connect: 'whsec_b' }, site)).toEqual([]);
  expect(judgeSecrets({ platform: 'whsec_a', connect: 'we_1' }, site)).toMatchObject([
    { status: 'failed', detail: expect.stringContaining('STRIPE_CONNECT_WEBHOOK_SECRET') },
  ]);
  const same = { platform: 'whsec_a', connect: 'whsec_a' };
  expect(judgeSecrets(same, site)).toMatchObject([{ status: 'failed' }]);
  expect(judgeSecrets(same, { ...site, publicUrl: 'http://127.0.0.1:3000' })).toEqual([]);
});
