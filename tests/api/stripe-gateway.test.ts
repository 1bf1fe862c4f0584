import Stripe from 'stripe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PaymentsRefused, PaymentsUnreachable } from '#server/gateways/payments/payment-gateway.ts';
import { createStripeGateway } from '#server/gateways/payments/stripe-gateway.ts';
import { seedStripe } from '#server/sandbox/stripe/seed.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { minutesOn, START, useStripeBench } from '#tests/support/stripe-bench.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { startStripeProcess } from '#tests/support/stripe-process.ts';
import { newId, readyAccount, sampleCheckout, startOnboarding } from '#tests/support/stripe-rig.ts';

let clock, db, receiver, stripe, gateway, control, sdk, host, checkout, pay, booksOf, accountId;

useStripeBench(async (bench) => {
  ({ clock, db, receiver, stripe, gateway, control, sdk, host, checkout, pay, booksOf } = bench);
  accountId = await bench.newAccount();
});

const open = (url, headers = {}) => fetch(url, { redirect: 'manual', headers });
const refundsOf = async ({ paymentIntentId }) => (await booksOf(paymentIntentId)).refunds;
const recordOf = ({ paymentIntentId }) => gateway.readPayment(paymentIntentId);
const refundOrder = async (amount, changes = {}) => ({
  refundId: newId(),
  paymentIntentId: await pay(changes),
  amount,
});

describe('accounts', () => {
  test('one is ready only once onboarding is complete, and a link works once', async () => {
    const { accountId, url } = await startOnboarding(gateway, receiver.url);
    await expect(gateway.createDashboardLink(accountId)).rejects.toThrow(PaymentsRefused);

    expect((await open(url)).status).toBe(200);
    expect((await open(url)).headers.get('location')).toBe(`${receiver.url}/refresh`);
    expect((await submitHostedPage(url, 'declined')).location).toBe(`${receiver.url}/return`);
    expect((await submitHostedPage(url)).location).toBe(`${receiver.url}/refresh`);
    expect(await gateway.isAccountReady(accountId)).toBe(false);

    const again = await gateway.createOnboardingLink({
      accountId,
      returnUrl: `${receiver.url}/done`,
      refreshUrl: receiver.url,
    });
    expect((await submitHostedPage(again)).location).toBe(`${receiver.url}/done`);
    expect(receiver.cues).toEqual([{ subject: 'account', accountId }]);
    expect(await gateway.isAccountReady(accountId)).toBe(true);
  });

  test('asking again after a lost answer finds the same account', async () => {
    const owner = { professionalId: newId(), email: 'studio@example.com', name: newId() };
    await control.faults({ api: [{ fault: 'failAfter', times: 1 }] });
    const id = await gateway.createAccount(owner);

    expect(await gateway.createAccount(owner)).toBe(id);
    const made = db.selectFrom('stripeStandIn.accounts').select('id').where('name', '=', owner.name);
    expect(await made.execute()).toEqual([{ id }]);
    expect(await gateway.createAccount({ ...owner, name: 'Renamed' })).toMatch(/^acct_/);
  });

  test('the dashboard lists transfers and payouts, and an account disabled there gets no more', async () => {
    const accountId = await readyAccount(gateway, receiver.url);
    const order = { transferId: newId(), paymentIntentId: await pay(), accountId, total: 5100 };
    await gateway.sendShare(order);
    await gateway.takeBackShare({ ...order, transferId: newId(), total: 3570 });
    await control.payOut(accountId);
    const started = await checkout();
    await control.makeDestinationCharge(started.sessionId, { accountId, fee: 900 });
    const url = await gateway.createDashboardLink(accountId);
    const page = await (await open(url, { 'accept-language': 'en-GB' })).text();
    expect(page).toMatch(/Payout to your bank[^]*-€35.70[^]*Transfer reversed[^]*-€15.30[^]*from Premura[^]*€51.00/);

    const enable = (enabled) => fetch(url, { method: 'POST', body: new URLSearchParams({ enabled }) });
    expect(await (await enable('false')).text()).toContain('Account sospeso');
    expect(await gateway.isAccountReady(accountId)).toBe(false);
    expect(await gateway.sendShare({ ...order, transferId: newId() })).toMatchObject({ cause: 'account' });
    expect((await submitHostedPage(started.url)).text).toContain('non può ricevere pagamenti');
    await enable('true');
    expect((await submitHostedPage(started.url)).status).toBe(303);
  });
});

describe('checkout', () => {
  test('a decline changes nothing; a payment is committed and announced before the redirect, and taken once', async () => {
    const { sessionId, url } = await checkout({ reservationId: 'ours' });
    expect(await submitHostedPage(url, 'declined')).toMatchObject({
      status: 200,
      text: expect.stringContaining('rifiutata. Non'),
    });
    expect(await gateway.readCheckout(sessionId)).toEqual({ status: 'open' });

    let seenByWebhook;
    receiver.onCue = async (cue) => (seenByWebhook = await gateway.readCheckout(cue.sessionId));
    const answers = await Promise.all([submitHostedPage(url), submitHostedPage(url)]);

    expect(answers.map((it) => it.location)).toEqual(Array(2).fill(`${receiver.url}/paid?session=${sessionId}`));
    expect(receiver.cues).toEqual([{ subject: 'checkout', sessionId }]);
    expect(seenByWebhook.status).toBe('paid');
    expect(await gateway.closeCheckout(sessionId)).toEqual(seenByWebhook);
    expect((await Array.fromAsync(gateway.listPayments())).filter((it) => it.reservationId === 'ours')).toEqual([
      {
        paymentIntentId: seenByWebhook.paymentIntentId,
        reservationId: 'ours',
        amount: 6000,
        refunded: 0,
        had: 0,
        disputes: [],
      },
    ]);
  });

  test('a closed session cannot be paid, and closing again is harmless', async () => {
    const { sessionId, url } = await checkout();
    expect(await gateway.closeCheckout(sessionId)).toEqual({ status: 'expired' });
    expect(await gateway.closeCheckout(sessionId)).toEqual({ status: 'expired' });
    expect((await submitHostedPage(url)).status).toBe(410);
  });

  test('paying and closing at once agree on one ending', async () => {
    for (let round = 0; round < 5; round++) {
      const { sessionId, url } = await checkout();
      const [closed, { status }] = await Promise.all([gateway.closeCheckout(sessionId), submitHostedPage(url)]);
      expect(status).toBe(closed.status === 'paid' ? 303 : 410);
    }
  });

  test('a session expires by the sandbox clock, and stays so when the clock goes back', async () => {
    const [swept, visited] = [await checkout(), await checkout()];
    clock.now = minutesOn(31);
    expect((await submitHostedPage(visited.url)).status).toBe(410);
    await stripe.tick();
    clock.now = START;
    expect(receiver.cues.map((cue) => cue.sessionId)).toEqual([visited.sessionId, swept.sessionId]);
    expect(await gateway.readCheckout(swept.sessionId)).toEqual({ status: 'expired' });
  });

  test.each([
    ['30 minutes to pay', { expiresAt: minutesOn(30) }],
    ['over 24 hours to pay', { expiresAt: minutesOn(24 * 60 + 1) }],
    ['49 cents', { amount: 49 }],
    ['a fraction of a cent', { amount: 6000.5 }],
    ['a relative return address', { successUrl: '/paid' }],
  ])('%s is refused', async (_, changes) => {
    await expect(checkout(changes)).rejects.toThrow(PaymentsRefused);
  });

  test('Managed Payments is on, and refuses a transfer group, unless the request turns it off', async () => {
    const session = {
      mode: 'payment',
      allowed_payment_method_types: ['card'],
      line_items: [
        { quantity: 1, price_data: { currency: 'eur', unit_amount: 100, product_data: { name: 'Visita' } } },
      ],
      payment_intent_data: { capture_method: 'automatic', transfer_group: newId() },
      customer_email: 'cliente@example.com',
      locale: 'it',
      expires_at: minutesOn(31).getTime() / 1000,
      success_url: receiver.url,
      cancel_url: receiver.url,
    };
    await expect(sdk.checkout.sessions.create(session)).rejects.toThrow('Managed Payments');
    const turnedOff = await sdk.checkout.sessions.create({ ...session, managed_payments: { enabled: false } });
    expect(turnedOff.status).toBe('open');
  });

  test('the page speaks the language asked for, keeps text as text and allows no script', async () => {
    const { url } = await checkout({ locale: 'en-US', label: '<script>"x"</script>' });
    const answer = await open(url);
    const page = await answer.text();
    expect(page).toContain('Pay €60.00');
    expect(page).not.toContain('<script');
    expect(answer.headers.get('content-security-policy')).toContain("default-src 'none'");
    expect((await submitHostedPage(url, 'maybe')).status).toBe(400);
    expect((await fetch(url, { method: 'POST' })).status).toBe(400);
    for (const tail of ['0', '%00']) expect((await open(url + tail)).status).toBe(404);
  });
});

describe('refunds', () => {
  test('partial ones go to the last cent and no further', async () => {
    const first = await refundOrder(1001, { amount: 3335 });
    const more = (amount) => gateway.refund({ ...first, refundId: newId(), amount });
    expect(await gateway.findRefund(first)).toBeNull();
    const made = await gateway.refund(first);
    await expect(more(2335)).rejects.toThrow(PaymentsRefused);
    expect(await more(2334)).toMatchObject({ status: 'succeeded' });
    await expect(more(1)).rejects.toThrow(PaymentsRefused);
    expect([await gateway.readRefund(made.stripeRefundId), await gateway.findRefund(first)]).toEqual([made, made]);
    expect(await recordOf(first)).toMatchObject({ refunded: 3335 });
  });

  test('a key that the first release spent on a refund with a reversal is passed over', async () => {
    const paymentIntentId = await pay({}, { accountId, fee: 900 });
    const order = { refundId: newId(), paymentIntentId, amount: 6000 };
    await control.payOut(accountId);
    const asReleased = {
      payment_intent: paymentIntentId,
      amount: 6000,
      reverse_transfer: true,
      refund_application_fee: true,
    };
    await expect(sdk.refunds.create(asReleased, { idempotencyKey: `refund-${order.refundId}-0-0` })).rejects.toThrow(
      'sufficient funds',
    );
    expect(await refundsOf(order)).toEqual([]);

    expect(await gateway.refund(order)).toMatchObject({ status: 'succeeded' });
    expect(await recordOf(order)).toMatchObject({ refunded: 6000, had: 5100 });
  });

  test('an order is refunded once, however often it is sent, also after its key is pruned', async () => {
    const order = await refundOrder(1800);
    const atOnce = await Promise.allSettled([1, 2, 3, 4].map(() => gateway.refund(order)));
    await control.pruneIdempotencyKeys();
    const later = await gateway.refund(order);

    expect(atOnce).toContainEqual({ status: 'fulfilled', value: later });
    expect(await refundsOf(order)).toHaveLength(1);
  });

  test.each(['unreachable', 'rateLimited', 'failBefore', 'failAfter', 'hangBefore', 'hangAfter'])(
    'an order is refunded once after Stripe is %s',
    async (fault) => {
      const order = await refundOrder(1800);
      await control.faults({ api: [{ fault, only: 'POST /v1/refunds' }] });
      const impatient = createStripeGateway({ ...stripe.settings, timeoutMs: 1000 });
      await expect(impatient.refund(order)).rejects.toThrow(PaymentsUnreachable);
      await control.faults();

      expect(await gateway.refund(order)).toMatchObject({ status: 'succeeded' });
      expect(await refundsOf(order)).toHaveLength(1);
    },
  );

  test('callers at once, under random faults, still refund each order once', async () => {
    const orders = [await refundOrder(600), await refundOrder(600), await refundOrder(600)];
    const api = ['failBefore', 'failAfter'].map((fault) => ({ fault, probability: 0.45, only: 'POST' }));
    await control.faults({ seed: 7, api });
    const insist = (order) =>
      gateway
        .refund(order)
        .catch((error) => (error instanceof PaymentsUnreachable ? insist(order) : Promise.reject(error)));
    await Promise.all([...orders, ...orders, ...orders].map(insist));
    for (const order of orders) expect(await refundsOf(order)).toHaveLength(1);
  });

  test('a pending one is followed to its end', async () => {
    const order = await refundOrder(6000);
    await control.faults({ refunds: 'pending' });
    const { status, stripeRefundId } = await gateway.refund(order);
    expect(status).toBe('pending');
    expect(await gateway.refund(order)).toEqual({ status, stripeRefundId });

    await control.settleRefund(stripeRefundId, 'succeeded');
    expect(receiver.cues.at(-1)).toEqual({ subject: 'payment', paymentIntentId: order.paymentIntentId });
    expect(await gateway.readRefund(stripeRefundId)).toMatchObject({ status: 'succeeded' });
  });

  test.each([1800, 6000])('one of %i that fails is sent again only by an order that replaces it', async (amount) => {
    const order = await refundOrder(amount);
    const first = await gateway.refund(order);
    await control.settleRefund(first.stripeRefundId, 'failed');
    expect(await gateway.readRefund(first.stripeRefundId)).toMatchObject({
      status: 'failed',
      reason: 'expired_or_canceled_card',
    });
    await control.faults({ refunds: 'failed' });
    const again = { ...order, replaces: first.stripeRefundId };
    expect(await gateway.findRefund(again)).toBeNull();
    const second = await gateway.refund(again);
    expect(second.status).toBe('failed');
    expect(second.stripeRefundId).not.toBe(first.stripeRefundId);
    await control.faults();
    // A mere repeat, as after a crash, sends nothing.
    expect(await gateway.refund(order)).toEqual(second);
    expect(await gateway.refund(again)).toEqual(second);

    const third = await gateway.refund({ ...order, replaces: second.stripeRefundId });
    expect(third).toMatchObject({ status: 'succeeded' });
    expect(await recordOf(order)).toMatchObject({ refunded: amount });
  });

  test('one made in the dashboard shows in the news, and is not taken for ours', async () => {
    const order = await refundOrder(1800);
    const { id } = await control.refundInDashboard(order.paymentIntentId, 1800);
    const ours = await gateway.refund(order);
    expect((await gateway.readPaymentNews(order.paymentIntentId)).refunds).toEqual([
      { stripeRefundId: id, status: 'succeeded', amount: 1800, refundId: null },
      { ...ours, amount: 1800, refundId: order.refundId },
    ]);
    expect(await recordOf(order)).toMatchObject({ refunded: 3600 });
  });
});

describe('the API', () => {
  test('refuses a wrong key, an unknown parameter and a v1 account', async () => {
    const stranger = createStripeGateway({ ...stripe.settings, secretKey: 'sk_test_wrong' });
    await expect(stranger.isAccountReady(accountId)).rejects.toThrow(PaymentsRefused);
    await expect(sdk.checkout.sessions.create({ payment_method_types: ['card'] })).rejects.toThrow(
      'payment_method_types',
    );
    const nested = { payment_intent_data: { transfer_group: newId(), surplus: 1 } };
    await expect(sdk.checkout.sessions.create(nested)).rejects.toThrow('surplus');
    await expect(sdk.refunds.retrieve('re_any', { surplus: 1 })).rejects.toThrow('surplus');
    await expect(sdk.accounts.create({ type: 'express' })).rejects.toThrow(Stripe.errors.StripeInvalidRequestError);
    expect((await sdk.v2.core.accounts.retrieve(accountId)).configuration).toBeUndefined();
  });

  test('an idempotency key replays its result, a 500 too, and rejects other parameters until it is pruned', async () => {
    const payment_intent = await pay();
    const refund = (amount, idempotencyKey) => sdk.refunds.create({ payment_intent, amount }, { idempotencyKey });
    const { id } = await refund(100, 'first');
    expect((await refund(100, 'first')).id).toBe(id);
    await expect(refund(200, 'first')).rejects.toThrow(Stripe.errors.StripeIdempotencyError);

    await control.faults({ api: [{ fault: 'failBefore', times: 1 }] });
    for (const _ of [1, 2]) await expect(refund(100, 'second')).rejects.toMatchObject({ statusCode: 500 });
    await control.pruneIdempotencyKeys();
    expect((await refund(100, 'first')).id).not.toBe(id);
  });

  test('seeded payments are listed across pages, with the figures promised, and can be refunded', async () => {
    const account = {
      accountId: 'acct_seeded',
      professionalId: newId(),
      email: 'demo@example.com',
      name: 'Demo',
      createdAt: START,
    };
    const [paidAt, later] = [minutesOn(-20_000), minutesOn(-10_000)];
    const payments = Array.from({ length: 230 }, (_, n) => ({
      paymentIntentId: `pi_seeded${n}`,
      reservationId: `seeded${n}`,
      amount: 3335,
      paidAt,
      transfer: {
        stripeTransferId: `tr_seeded${n}`,
        transferId: `t${n}`,
        accountId: account.accountId,
        amount: 1984,
        sentAt: later,
      },
    }));
    const dispute = { stripeDisputeId: 'du_seeded', status: 'lost', amount: 2334, reason: 'general', dueBy: later };
    payments[0].transfer.reversal = { transferId: newId(), amount: 984, reversedAt: later };
    payments[0].refunds = [{ stripeRefundId: 're_seeded', refundId: newId(), amount: 1001, refundedAt: later }];
    payments[0].dispute = { ...dispute, openedAt: START };
    await db.transaction().execute((trx) => seedStripe(trx, { accounts: [account], payments }));

    const listed = (await Array.fromAsync(gateway.listPayments())).filter((it) =>
      it.reservationId.startsWith('seeded'),
    );
    expect(listed.map((it) => it.paymentIntentId)).toEqual(payments.map((it) => it.paymentIntentId).toReversed());
    expect(await gateway.isAccountReady(account.accountId)).toBe(true);
    expect(listed.at(-1)).toMatchObject({
      refunded: 1001,
      had: 1000,
      disputes: [{ ...dispute, withdrawn: 2334, fee: 2000 }],
    });
    expect((await control.books()).accounts.acct_seeded).toEqual({
      pending: 0,
      available: 0,
      paidOut: 230 * 1984 - 984,
    });
    const second = { paymentIntentId: 'pi_seeded1', accountId: account.accountId };
    expect(await gateway.sendShare({ ...second, transferId: 't1', total: 1984 })).toMatchObject({
      stripeTransferId: 'tr_seeded1',
    });
    expect(await gateway.refund({ ...second, refundId: newId(), amount: 3335 })).toMatchObject({ status: 'succeeded' });

    await control.faults({ api: [{ fault: 'rateLimited' }] });
    await expect(Array.fromAsync(gateway.listPayments())).rejects.toThrow(PaymentsUnreachable);
  });
});

describe('webhooks', () => {
  async function paidSession() {
    const { sessionId, url } = await checkout();
    await submitHostedPage(url);
    return { subject: 'checkout', sessionId };
  }

  const cuesAfterTick = async () => {
    await stripe.tick();
    return receiver.cues;
  };

  test('only a fresh signature by the endpoint’s own secret counts, and only in the key’s mode', () => {
    const event = { type: 'account.updated', livemode: false, data: { object: { id: 'acct_1' } } };
    const payload = JSON.stringify(event);
    const sign = (changes = {}) =>
      Stripe.webhooks.generateTestHeaderString({ payload, secret: stripe.settings.webhookSecrets.connect, ...changes });
    const body = Buffer.from(payload);
    const live = createStripeGateway({ ...stripe.settings, secretKey: 'rk_live_example' });

    expect(gateway.readWebhook('connect', body, sign())).toEqual({ subject: 'account', accountId: 'acct_1' });
    expect(live.readWebhook('connect', body, sign())).toEqual({ subject: 'none' });
    expect(gateway.readWebhook('platform', body, sign())).toBeNull();
    expect(gateway.readWebhook('connect', Buffer.from(`${payload} `), sign())).toBeNull();
    expect(gateway.readWebhook('connect', body, sign({ timestamp: Math.floor(Date.now() / 1000) - 301 }))).toBeNull();
    expect(gateway.readWebhook('connect', body, '')).toBeNull();
  });

  test('one that is not accepted is sent again', async () => {
    receiver.status = 503;
    const cue = await paidSession();
    receiver.status = 200;
    await expect.poll(cuesAfterTick, { timeout: 30_000 }).toEqual([cue, cue]);
    await control.releaseWebhooks();
    expect(receiver.cues).toHaveLength(2);
  });

  test('they can be dropped, repeated, held and overtaken', async () => {
    await control.faults({ webhooks: { drop: 1 } });
    await paidSession();
    await control.faults({ webhooks: { repeat: 1 } });
    const repeated = await paidSession();
    await control.faults({ webhooks: { hold: true } });
    const held = [await paidSession(), await paidSession()];
    expect(await cuesAfterTick()).toEqual([repeated, repeated]);
    await control.releaseWebhooks('newestFirst');
    expect(receiver.cues.splice(0).slice(2)).toEqual(held.toReversed());

    await control.faults({ webhooks: { reorder: 1 } });
    const overtaken = await paidSession();
    await control.faults();
    const prompt = await paidSession();
    await expect.poll(cuesAfterTick, { timeout: 30_000 }).toEqual([prompt, overtaken]);
  });

  test('two stand-ins on one database share their books and send each webhook once', async () => {
    const twin = await host();
    onTestFinished(() => twin.close());
    const sessions = await Promise.all([1, 2, 3, 4, 5, 6].map(() => checkout()));
    expect(await createStripeGateway(twin.settings).readCheckout(sessions[0].sessionId)).toEqual({ status: 'open' });

    clock.now = minutesOn(31);
    await Promise.all([stripe.tick(), twin.tick()]);
    expect(receiver.cues).toHaveLength(6);
    expect(new Set(receiver.cues.map((cue) => cue.sessionId))).toEqual(new Set(sessions.map((it) => it.sessionId)));
  });
});

test('the stand-in runs as a process of its own, with its own storage, pages and clock', async () => {
  const storage = await freshDatabase();
  const webhookUrls = { platform: [`${receiver.url}/platform`], connect: [`${receiver.url}/connect`] };
  const apart = await startStripeProcess({ location: storage.location, webhookUrls });
  onTestFinished(() => apart.stop().then(() => storage.dispose()));
  const remote = createStripeGateway(apart.settings);
  await expect(remote.isAccountReady(accountId)).rejects.toThrow(PaymentsRefused);

  await apart.setClock(START);
  const { sessionId } = await remote.createCheckout(sampleCheckout(START, receiver.url));
  await apart.setClock(minutesOn(31));
  await expect.poll(() => receiver.cues, { timeout: 30_000 }).toContainEqual({ subject: 'checkout', sessionId });
});
