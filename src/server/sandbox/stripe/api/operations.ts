import type Stripe from 'stripe';
import { WEBHOOK_EVENTS } from '#server/gateways/payments/stripe-webhooks.ts';
import { createLink, findAccount } from '#server/sandbox/stripe/books/accounts.ts';
import { newId, Refusal } from '#server/sandbox/stripe/books/books.ts';
import { createSession, expireSession, findSession } from '#server/sandbox/stripe/books/sessions.ts';
import { seconds, wireAccount, wireSession } from '#server/sandbox/stripe/books/wire.ts';
import type { Wire } from '#server/sandbox/stripe/books/wire.ts';
import { list, pageOf } from './lists.ts';
import { MONEY_OPERATIONS } from './money-operations.ts';
import { operation } from './operation.ts';
import type { Operation } from './operation.ts';
import * as accepts from './parameters.ts';

const connect = [
  operation('POST /v2/core/accounts', accepts.newAccount, async (sent, { books }) => {
    const account = await books.store
      .insertInto('accounts')
      .values({
        id: newId('acct'),
        email: sent.contact_email,
        name: sent.display_name,
        status: 'onboarding',
        metadata: JSON.stringify(sent.metadata ?? {}),
        created: books.now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return wireAccount(account, sent.include ?? []);
  }),

  operation('GET /v2/core/accounts/:id', accepts.accountQuery, async ({ include = [] }, { books, id }) =>
    wireAccount(await findAccount(books, id), include),
  ),

  operation('POST /v2/core/account_links', accepts.newAccountLink, async ({ account, use_case }, { books }) => {
    await findAccount(books, account);
    const { return_url: returnUrl, refresh_url: refreshUrl } = use_case.account_onboarding;
    const { url, expiresAt } = await createLink(books, {
      accountId: account,
      purpose: 'onboarding',
      returnUrl,
      refreshUrl,
    });
    const link: Wire<Stripe.V2.Core.AccountLink> = { object: 'v2.core.account_link', account, use_case, url };
    return { ...link, expires_at: expiresAt.toISOString() } satisfies typeof link;
  }),

  operation('POST /v1/accounts/:id/login_links', accepts.nothing, async (_, { books, id }) => {
    if ((await findAccount(books, id)).status === 'onboarding') {
      throw new Refusal('Cannot create a login link for an account that has not completed onboarding.');
    }
    const { url } = await createLink(books, { accountId: id, purpose: 'dashboard', returnUrl: '', refreshUrl: '' });
    return { object: 'login_link', created: seconds(books.now), url } satisfies Stripe.LoginLink;
  }),
];

const checkout = [
  operation('POST /v1/checkout/sessions', accepts.newSession, async (sent, { books }) => {
    const [{ quantity, price_data: price }] = sent.line_items;
    const payment = sent.payment_intent_data;
    // It is on unless the request says otherwise, as for Stripe's newer accounts.
    if (sent.managed_payments?.enabled !== false) {
      throw new Refusal('Managed Payments is enabled on this account, and does not support `transfer_group`.', {
        param: 'payment_intent_data[transfer_group]',
      });
    }
    const session = await createSession(books, {
      transferGroup: payment.transfer_group,
      amount: quantity * price.unit_amount,
      label: price.product_data.name,
      email: sent.customer_email,
      locale: sent.locale,
      successUrl: sent.success_url,
      cancelUrl: sent.cancel_url,
      clientReferenceId: sent.client_reference_id ?? null,
      metadata: sent.metadata ?? {},
      paymentMetadata: payment.metadata ?? {},
      expiresAt: new Date(sent.expires_at * 1000),
    });
    return wireSession(session, books.pagesUrl);
  }),

  operation('GET /v1/checkout/sessions/:id', accepts.nothing, async (_, { books, id }) =>
    wireSession(await findSession(books, id), books.pagesUrl),
  ),

  operation('POST /v1/checkout/sessions/:id/expire', accepts.nothing, async (_, { books, id }) =>
    wireSession(await expireSession(books, await findSession(books, id)), books.pagesUrl),
  ),
];

const webhooks = [
  operation('GET /v1/webhook_endpoints', accepts.endpointQuery, async ({ limit = 10 }, { webhookUrl }) => {
    const endpoints = (['platform', 'connect'] as const).map((endpoint): Wire<Stripe.WebhookEndpoint> => ({
      id: `we_${endpoint}`,
      object: 'webhook_endpoint',
      application: endpoint === 'connect' ? 'ca_sandbox' : null,
      url: webhookUrl(endpoint),
      status: 'enabled',
      enabled_events: WEBHOOK_EVENTS[endpoint],
    }));
    return list(endpoints, limit);
  }),

  operation('GET /v1/events', accepts.eventQuery, async (sent, { books }) => {
    const query =
      'types' in sent
        ? books.store.selectFrom('history').select('body').where('type', 'in', sent.types)
        : books.store.selectFrom('events').select('body');
    return pageOf(books, 'history', query, sent, (events) => events.map(({ body }): unknown => JSON.parse(body)));
  }),
];

export const OPERATIONS: Operation[] = [...connect, ...checkout, ...MONEY_OPERATIONS, ...webhooks];
