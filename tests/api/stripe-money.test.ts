import { sql } from 'kysely';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '#server/db/connect.ts';
import { PaymentsRefused, PaymentsUnreachable } from '#server/gateways/payments/payment-gateway.ts';
import { createStripeGateway } from '#server/gateways/payments/stripe-gateway.ts';
import { sum } from '#server/sandbox/stripe/books/books.ts';
import { migrate } from '#server/sandbox/stripe/books/migrations.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { START, useStripeBench } from '#tests/support/stripe-bench.ts';
import { stripeControl, submitHostedPage } from '#tests/support/stripe-control.ts';
import { hostStripe } from '#tests/support/stripe-host.ts';
import { rehearsePayments } from '#tests/support/stripe-rehearsal.ts';
import { newId, sampleCheckout } from '#tests/support/stripe-rig.ts';

let receiver, stripe, gateway, control, sdk, checkout, pay, booksOf, goToDay, newAccount;

useStripeBench((bench) => {
  ({ receiver, stripe, gateway, control, sdk, checkout, pay, booksOf, goToDay, newAccount } = bench);
});

function expectEachCentInOnePlace({ platform, accounts, payments }) {
  const held = sum([platform, ...Object.values(accounts)], (it) => it.pending + it.available + it.paidOut);
  const gone = sum(payments, (it) => it.refunded + it.disputed + it.disputeFees + it.processingFee);
  expect(held + gone).toBe(sum(payments, (it) => it.amount) + platform.toppedUp);
}

afterEach(async () => {
  const books = await control.books();
  expectEachCentInOnePlace(books);
  // For the next test, after one that has emptied the platform.
  if (books.platform.available < 100_000) await control.topUp(1_000_000);
});

/** Of 60 euros just paid, to an account of its own. With `fee`, the payment is a destination charge. */
async function shareOrder(fee?: number) {
  const accountId = await newAccount();
  const paymentIntentId = await pay({}, fee === undefined ? undefined : { accountId, fee });
  return { transferId: newId(), paymentIntentId, accountId, total: 5100 };
}

async function sentShare() {
  const order = await shareOrder();
  await gateway.sendShare(order);
  return order;
}

const next = (order, total) => ({ ...order, transferId: newId(), total });
const refund = ({ paymentIntentId }, amount) => gateway.refund({ refundId: newId(), paymentIntentId, amount });
const transfersOf = async ({ paymentIntentId }) => (await booksOf(paymentIntentId)).transfers;
const reversalsOf = async (order) =>
  (await transfersOf(order)).map(({ reversals }) => reversals.map(({ amount }) => amount));
const balanceOf = async ({ accountId }) => (await control.books()).accounts[accountId];
const platform = async () => (await control.books()).platform;
const insist = (call) =>
  call().catch((error) => (error instanceof PaymentsUnreachable ? insist(call) : Promise.reject(error)));

test('the steps of the test against Stripe’s test mode pass against the stand-in', async () => {
  const rehearsal = { gateway, sdk, accountId: await newAccount(), now: START, origin: receiver.url };
  await expect(rehearsePayments(rehearsal, (id) => control.decideDispute(id, 'won'))).resolves.toBeUndefined();
});

describe('sending a share', () => {
  test('callers at once send it once, and so does a repeat after the keys are pruned', async () => {
    const order = await shareOrder();
    const atOnce = await Promise.all([1, 2, 3, 4].map(() => insist(() => gateway.sendShare(order))));
    await control.pruneIdempotencyKeys();
    const later = await gateway.sendShare(order);

    expect(atOnce).toEqual(Array(4).fill(later));
    expect(await transfersOf(order)).toMatchObject([
      { id: later.stripeTransferId, amount: 5100, sourceId: expect.any(String) },
    ]);
  });

  test('different orders at once for one total send it once', async () => {
    const order = await shareOrder();
    await Promise.all([1, 2, 3, 4].map(() => next(order, 2000)).map((each) => insist(() => gateway.sendShare(each))));
    expect(await transfersOf(order)).toMatchObject([{ amount: 2000 }]);
  });

  test.each(['rateLimited', 'failBefore', 'failAfter', 'hangAfter'])(
    'it is sent once, and taken back once, after Stripe is %s',
    async (fault) => {
      const order = await shareOrder();
      const impatient = createStripeGateway({ ...stripe.settings, timeoutMs: fault === 'hangAfter' ? 500 : 15_000 });
      for (const [call, sent] of [
        ['sendShare', order],
        ['takeBackShare', next(order, 4000)],
      ]) {
        await control.faults({ api: [{ fault, only: 'POST /v1/transfers' }] });
        await expect(impatient[call](sent)).rejects.toThrow(PaymentsUnreachable);
        await control.faults();
        await gateway[call](sent);
      }
      expect(await reversalsOf(order)).toEqual([[1100]]);
      expect(await gateway.readPayment(order.paymentIntentId)).toMatchObject({ had: 4000 });
    },
  );

  test('callers at once, under random faults, still move each share once', async () => {
    const orders = [await shareOrder(), await shareOrder()].map((order) => ({ ...order, total: 2000 }));
    const api = ['failBefore', 'failAfter'].map((fault) => ({ fault, probability: 0.45, only: 'POST' }));
    await control.faults({ seed: 7, api });
    const thrice = (all, call) =>
      Promise.all([...all, ...all, ...all].map((order) => insist(() => gateway[call](order))));
    await thrice(orders, 'sendShare');
    await thrice(
      orders.map((order) => next(order, 1500)),
      'takeBackShare',
    );
    for (const order of orders) expect(await reversalsOf(order)).toEqual([[500]]);
  });

  test('a read that Stripe refuses is no refusal of the money, which may have moved', async () => {
    const order = await sentShare();
    const lockedOut = createStripeGateway({ ...stripe.settings, secretKey: 'sk_test_revoked' });
    for (const call of ['sendShare', 'takeBackShare', 'refund', 'findRefund'])
      await expect(lockedOut[call]({ ...order, refundId: newId(), amount: 100 })).rejects.toThrow(PaymentsUnreachable);
    await expect(gateway.sendShare({ ...order, paymentIntentId: 'pi_none' })).rejects.toThrow(PaymentsUnreachable);
    expect(await gateway.readPayment('pi_none')).toBeNull();
  });

  test('a refusal names its cause, and is not replayed once that is mended', async () => {
    const order = await shareOrder();
    expect(await gateway.sendShare({ ...order, accountId: 'acct_none' })).toMatchObject({ cause: 'account' });
    await control.setAccountEnabled(order.accountId, false);
    expect(await gateway.sendShare(order)).toMatchObject({ status: 'refused', cause: 'account' });
    await control.setAccountEnabled(order.accountId, true);
    await control.payOut(null);
    await control.topUp(5099);
    expect(await gateway.sendShare(order)).toMatchObject({ status: 'refused', cause: 'platformBalance' });
    await control.topUp(1);
    expect(await gateway.sendShare(order)).toMatchObject({ status: 'sent' });
    expect(await transfersOf(order)).toHaveLength(1);
  });

  test('a charge funds it only until the charge’s own money has arrived, less Stripe’s fee', async () => {
    await control.payOut(null);
    const [early, late] = [await shareOrder(), await shareOrder()];
    expect(await gateway.sendShare(next(early, 6000))).toMatchObject({ status: 'sent' });
    await goToDay(3);
    expect(await platform()).toMatchObject({ pending: 0, available: 6000 - 2 * 115 });
    expect(await gateway.sendShare(next(late, 6000))).toMatchObject({ cause: 'platformBalance' });
  });

  test('only the difference is sent, from the platform’s balance when the charge has no room for it', async () => {
    const order = await sentShare();
    expect(await gateway.sendShare(next(order, 5000))).toEqual({ status: 'sent', stripeTransferId: null });
    await gateway.takeBackShare(next(order, 0));
    const transfer = {
      currency: 'eur',
      destination: order.accountId,
      source_transaction: (await booksOf(order.paymentIntentId)).id,
    };
    await expect(sdk.transfers.create({ ...transfer, amount: 901 })).rejects.toThrow('must not exceed');
    await expect(sdk.transfers.create({ ...transfer, amount: 1, transfer_group: 'x' })).rejects.toThrow(
      'already has one',
    );

    await gateway.sendShare(next(order, 900));
    await gateway.sendShare(next(order, 5100));
    expect(await transfersOf(order)).toMatchObject([
      { amount: 5100 },
      { amount: 900, sourceId: transfer.source_transaction },
      { amount: 4200, sourceId: null },
    ]);
    expect(await gateway.readPayment(order.paymentIntentId)).toMatchObject({ had: 5100 });
  });

  test('a reservation that was paid twice has a share for each payment', async () => {
    const [reservationId, accountId] = [newId(), await newAccount()];
    const ids = [await pay({ reservationId }), await pay({ reservationId })];
    for (const paymentIntentId of ids) await gateway.sendShare(next({ paymentIntentId, accountId }, 5100));
    expect(await balanceOf({ accountId })).toMatchObject({ pending: 10_200 });
  });
});

describe('taking a share back', () => {
  test('the newest transfer goes first, and an old order that is repeated moves nothing', async () => {
    const first = { ...(await shareOrder()), total: 2000 };
    await gateway.sendShare(first);
    await gateway.sendShare(next(first, 3000));
    const back = next(first, 1500);
    expect(await gateway.takeBackShare(back)).toEqual({ stillHad: 1500, refusal: null });
    expect(await reversalsOf(first)).toEqual([[500], [1000]]);

    await control.pruneIdempotencyKeys();
    await gateway.sendShare(first);
    expect(await transfersOf(first)).toHaveLength(2);
    await gateway.sendShare(next(first, 2500));
    expect(await gateway.takeBackShare(back)).toEqual({ stillHad: 2500, refusal: null });
  });

  test('it stops where the account’s balance ends, and the same order goes on when there is more', async () => {
    const order = { ...(await shareOrder()), total: 2000 };
    await gateway.sendShare(order);
    await control.payOut(order.accountId);
    await gateway.sendShare(next(order, 3000));
    const back = next(order, 0);
    expect(await gateway.takeBackShare(back)).toEqual({
      stillHad: 2000,
      refusal: expect.stringContaining('sufficient funds'),
    });

    await gateway.sendShare(next({ ...order, paymentIntentId: await pay() }, 2000));
    expect(await gateway.takeBackShare(back)).toMatchObject({ stillHad: 2000 });
    await goToDay(3);
    expect(await gateway.takeBackShare(back)).toEqual({ stillHad: 0, refusal: null });
  });

  test.each([900, 0])('a destination charge with a fee of %i takes the same path, both ways', async (fee) => {
    const order = await shareOrder(fee);
    expect(await gateway.sendShare(next(order, 6000 - fee))).toEqual({ status: 'sent', stripeTransferId: null });
    await refund(order, 6000);
    expect(await gateway.takeBackShare(next(order, 0))).toEqual({ stillHad: 0, refusal: null });
    expect(await balanceOf(order)).toEqual({ pending: 0, available: 0, paidOut: 0 });

    await gateway.sendShare(next(order, 700));
    const record = await gateway.readPayment(order.paymentIntentId);
    expect(record).toMatchObject({ refunded: 6000, had: 700 });
    expect(await Array.fromAsync(gateway.listPayments())).toContainEqual(record);
  });

  test('what the first release’s refund has reversed is not taken again', async () => {
    const order = await shareOrder(900);
    await control.refundInDashboard(order.paymentIntentId, 1800, { reverseTransfer: true, refundFee: true });
    expect(await gateway.takeBackShare(next(order, 3570))).toEqual({ stillHad: 3570, refusal: null });
    expect(await reversalsOf(order)).toEqual([[1800]]);
  });
});

describe('balances', () => {
  test('a share is pending, then available, then paid out for good; a refund still works', async () => {
    const order = await sentShare();
    const balances = [];
    for (const day of [2, 3, 4, 0]) balances.push(await goToDay(day).then(() => balanceOf(order)));
    const only = (place) => ({ pending: 0, available: 0, paidOut: 0, [place]: 5100 });
    expect(balances).toEqual(['pending', 'available', 'paidOut', 'paidOut'].map(only));

    expect(await refund(order, 6000)).toMatchObject({ status: 'succeeded' });
    expect(await gateway.takeBackShare(next(order, 0))).toMatchObject({ stillHad: 5100 });
    expect(await booksOf(order.paymentIntentId)).toMatchObject({
      refunded: 6000,
      transferred: 5100,
      reversed: 0,
      paidOut: 5100,
      processingFee: 115,
    });
  });

  test('a disabled account is not paid out', async () => {
    const order = await sentShare();
    await control.setAccountEnabled(order.accountId, false);
    await goToDay(5);
    expect(await balanceOf(order)).toMatchObject({ available: 5100 });
  });

  test('automatic payouts leave the platform only its minimum balance', async () => {
    const order = await shareOrder();
    await control.setPlatform({ payoutInterval: 'daily', minimumBalance: 5000 });
    expect(await gateway.readPayoutSchedule()).toEqual({ interval: 'daily', minimumBalance: 5000 });
    await goToDay(10);
    expect(await platform()).toMatchObject({ pending: 0, available: 5000 });
    expect(await gateway.sendShare(order)).toMatchObject({ cause: 'platformBalance' });
  });

  test('a refund overdraws the platform or, where it may not, waits for funds', async () => {
    const order = await shareOrder();
    await control.payOut(null);
    expect(await refund(order, 1000)).toMatchObject({ status: 'succeeded' });
    await control.setPlatform({ allowsOverdraft: false });
    const { stripeRefundId } = await refund(order, 500);
    await control.topUp(1499);
    expect(await gateway.readRefund(stripeRefundId)).toMatchObject({ status: 'pending' });
    await control.topUp(1);
    expect(await gateway.readRefund(stripeRefundId)).toMatchObject({ status: 'succeeded' });
  });

  test('the first release’s rows open with true balances, and its open session can still be paid', async () => {
    const database = await freshDatabase();
    const connection = await connect(database.location);
    await migrate(connection.db, []);
    const paidAt = '2027-02-01T10:00Z';
    await sql
      .raw(`
      insert into stripe_stand_in.accounts values ('acct_1', 'a@example.com', 'A', 'active', '{}', '${paidAt}');
      insert into stripe_stand_in.sessions values ('cs_1', 'open', 'acct_1', 2000, 300, 'Visita', 'c@example.com', 'it',
        '${receiver.url}', '${receiver.url}', null, '{}', '{}', null, '${paidAt}', '2027-02-10');
      insert into stripe_stand_in.charges (id, payment_intent_id, account_id, status, amount, fee, disputed, metadata, created) values
        ('ch_0', 'pi_1', 'acct_1', 'failed', 6000, 900, false, '{}', '${paidAt}'),
        ('ch_1', 'pi_1', 'acct_1', 'succeeded', 6000, 900, false, '{}', '${paidAt}'),
        ('ch_2', 'pi_2', 'acct_1', 'succeeded', 1000, 0, true, '{}', '${START.toISOString()}');
      insert into stripe_stand_in.refunds (id, charge_id, payment_intent_id, status, amount, transfer_reversed, fee_refunded, metadata, created) values
        ('re_1', 'ch_1', 'pi_1', 'failed', 1800, 1800, 270, '{}', '${paidAt}'),
        ('re_2', 'ch_1', 'pi_1', 'succeeded', 1800, 0, 0, '{}', '${paidAt}')`)
      .execute(connection.db);
    const upgraded = await hostStripe(
      connection.db,
      () => START,
      (endpoint) => `${receiver.url}/${endpoint}`,
    );
    onTestFinished(async () => {
      await upgraded.close();
      await connection.close();
      await database.dispose();
    });
    await upgraded.tick();
    const { url } = await createStripeGateway(upgraded.settings).createCheckout(sampleCheckout(START, receiver.url));
    await submitHostedPage(new URL('cs_1', url).href);

    expect(await Array.fromAsync(createStripeGateway(upgraded.settings).listPayments())).toMatchObject([
      { amount: 2000, had: 1700 },
      { amount: 1000, had: 1000, disputes: [{ status: 'needsResponse', withdrawn: 1000, fee: 2000 }] },
      { amount: 6000, refunded: 1800, had: 3570 },
    ]);
    const books = await stripeControl(upgraded.settings.apiUrl).books();
    expect(books.accounts).toEqual({ acct_1: { pending: 2700, available: 0, paidOut: 3570 } });
    expect(books.payments.map(({ processingFee }) => processingFee)).toEqual([115, 40, 55]);
    expectEachCentInOnePlace(books);
  });
});

describe('disputes', () => {
  const disputeOf = async ({ paymentIntentId }) => (await gateway.readPaymentNews(paymentIntentId)).disputes.at(-1);
  const answer = (stripeDisputeId, timeline = 'Convalidata alle 10:02') =>
    gateway.answerDispute({
      stripeDisputeId,
      customerName: 'Anna',
      customerEmail: 'anna@example.com',
      serviceDate: '2027-02-09',
      description: 'Visita',
      timeline,
    });

  test('one takes its amount and fee from the platform alone, and blocks refunds until it is won', async () => {
    const order = await sentShare();
    const before = await platform();
    receiver.cues = [];
    const { id } = await control.dispute(order.paymentIntentId, { reason: 'fraudulent' });
    expect(receiver.cues).toEqual(Array(2).fill({ subject: 'payment', paymentIntentId: order.paymentIntentId }));
    expect(await disputeOf(order)).toEqual({
      stripeDisputeId: id,
      status: 'needsResponse',
      amount: 6000,
      withdrawn: 6000,
      fee: 2000,
      reason: 'fraudulent',
      dueBy: new Date('2027-02-23T23:59:59Z'),
    });
    expect([(await platform()).available, (await balanceOf(order)).pending]).toEqual([before.available - 8000, 5100]);
    await expect(refund(order, 100)).rejects.toThrow(PaymentsRefused);

    await control.faults({ api: [{ fault: 'failAfter', only: 'POST /v1/disputes', times: 1 }] });
    // Too long, and cut in the middle of a character.
    const timeline = `a${'😀'.repeat(10_000)}`;
    await expect(answer(id, timeline)).rejects.toThrow(PaymentsUnreachable);
    await answer(id, timeline);
    await goToDay(60);
    expect(await disputeOf(order)).toMatchObject({ status: 'underReview', withdrawn: 6000, fee: 4000 });

    await control.decideDispute(id, 'won');
    await answer(id);
    expect(await disputeOf(order)).toMatchObject({ status: 'won', withdrawn: 0, fee: 2000 });
    expect(await refund(order, 6000)).toMatchObject({ status: 'succeeded' });
  });

  test('one fails the refund that was pending; unanswered it is lost, and the bank can still relent', async () => {
    const order = await shareOrder();
    await refund(order, 1000);
    await control.faults({ refunds: 'pending' });
    const { stripeRefundId } = await refund(order, 500);
    const { id } = await control.dispute(order.paymentIntentId);
    expect(await gateway.readRefund(stripeRefundId)).toMatchObject({ reason: 'charge_for_pending_refund_disputed' });

    await goToDay(14);
    expect(await disputeOf(order)).toMatchObject({ status: 'needsResponse' });
    await goToDay(15);
    expect(await disputeOf(order)).toMatchObject({ status: 'lost', amount: 5000, withdrawn: 5000, fee: 2000 });
    await expect(answer(id)).rejects.toThrow(PaymentsRefused);
    await expect(refund(order, 100)).rejects.toThrow(PaymentsRefused);
    await control.decideDispute(id, 'won');
    expect(await disputeOf(order)).toMatchObject({ status: 'won', withdrawn: 0 });
  });

  test('an inquiry takes nothing and allows refunds, until it becomes a dispute that needs its own answer', async () => {
    const [closed, escalated] = [await shareOrder(), await shareOrder()];
    await control.dispute(closed.paymentIntentId, { isInquiry: true });
    await refund(closed, 6000);
    const { id } = await control.dispute(escalated.paymentIntentId, { isInquiry: true });
    await answer(id);
    await goToDay(15);
    expect(await disputeOf(closed)).toMatchObject({ status: 'won', withdrawn: 0, fee: 0 });
    expect(await disputeOf(escalated)).toMatchObject({ status: 'underReview', withdrawn: 0, fee: 0 });

    await control.decideDispute(id, 'escalated');
    expect(await disputeOf(escalated)).toMatchObject({ status: 'needsResponse', withdrawn: 6000, fee: 2000 });
    await answer(id);
    expect(await disputeOf(escalated)).toMatchObject({ status: 'underReview' });
  });

  test('a visitor opens, wins and loses one on the stand-in’s page, and a second press changes nothing', async () => {
    const reservationId = newId();
    const paymentIntentId = await pay({ reservationId });
    const page = new URL('../payments', (await checkout()).url).href;
    const read = async (query = '') => (await fetch(page + query)).text();
    const press = async (outcome) => (await submitHostedPage(`${page}/${paymentIntentId}`, outcome)).status;
    expect(await read(`?q=+${reservationId.toUpperCase()}%00`)).toContain('value="disputed"');
    expect(await read('?q=none')).toContain('Nessun pagamento trovato');

    expect([await press('disputed'), await press('disputed'), await press('maybe')]).toEqual([303, 303, 400]);
    await answer((await disputeOf({ paymentIntentId })).stripeDisputeId, '<b>scan</b>');
    expect(await read()).toMatch(/la banca esamina[^]*&#60;b&#62;scan/);
    for (const outcome of ['won', 'lost', 'disputed', 'lost', 'won', 'disputed']) await press(outcome);
    expect((await booksOf(paymentIntentId)).disputes).toMatchObject([{ status: 'won' }, { status: 'lost' }]);

    const { available } = await platform();
    await submitHostedPage(page);
    expect(await platform()).toMatchObject({ available: available + 10_000 });
  });
});

describe('changes', () => {
  test('each kind is reported once, with its payment and no other', async () => {
    const [order, released] = [await shareOrder(), await shareOrder(900)];
    let { cursor, paymentIntentIds } = await gateway.changesSince(null);
    expect(paymentIntentIds).toBeNull();
    async function changed(change) {
      await change;
      ({ cursor, paymentIntentIds } = await gateway.changesSince(cursor));
      return paymentIntentIds;
    }
    const ours = [order.paymentIntentId];
    expect(await changed(checkout())).toEqual([]);
    expect(await changed(gateway.sendShare(order))).toEqual(ours);
    expect(await changed(gateway.takeBackShare(next(order, 100)))).toEqual(ours);
    expect(await changed(refund(order, 100))).toEqual(ours);
    expect(await changed(control.dispute(order.paymentIntentId))).toEqual(ours);
    expect(await changed(control.reverseInDashboard((await transfersOf(released))[0].id, 100))).toEqual([
      released.paymentIntentId,
    ]);
    const paid = await pay();
    expect([await changed(), await changed()]).toEqual([[paid], []]);
  });

  test('a cursor older than the events that Stripe keeps cannot tell', async () => {
    const { cursor } = await gateway.changesSince(null);
    using _later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 30 * 86_400_000);
    expect((await gateway.changesSince(cursor)).paymentIntentIds).toBeNull();
  });
});
