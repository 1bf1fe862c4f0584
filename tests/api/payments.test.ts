import { describe, expect, it } from 'vitest';
import {
  bookAndPay,
  cardPageOf,
  eventsOf,
  freeTimes,
  hold,
  of,
  paymentsFor,
  reread,
  scan,
} from '#tests/support/bookings.ts';
import { giveCoupon, newCustomer, newProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, later } from '#tests/support/times.ts';
import { refusal, refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

async function atTheCardPage() {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const reservation = await hold(customer, professional);
  return { customer, professional, reservation, cardPage: await cardPageOf(customer, reservation) };
}

/** From the list, which unlike the single read does not ask Stripe. */
const recordedState = async ({ api }: Awaited<ReturnType<typeof newCustomer>>) =>
  (await api.call('GET /reservations'))[0]?.state;

describe('paying', () => {
  it('confirms by the webhook, tells both sides, and returns to the success page', async () => {
    const { customer, professional, reservation, cardPage } = await atTheCardPage();
    const { location } = await submitHostedPage(cardPage);
    expect(await recordedState(customer)).toBe('confirmed');
    expect(await eventsOf(customer)).toEqual(['confirmationToUser']);
    expect(await eventsOf(professional)).toEqual(['confirmationToProfessional']);
    const back = await fetch(location ?? '', { redirect: 'manual' });
    expect(back.headers.get('location')).toBe(`/#/payment-success/${reservation._id}`);
    expect(await refusalCode(cardPageOf(customer, reservation))).toBe('alreadyPaid');
  });

  it('funds a coupon out of the commission, and tells Stripe neither service nor notes', async () => {
    const customer = await newCustomer(world);
    const professional = await newProfessional(world, { service: { name: 'Pavimento pelvico' } });
    const details = { couponId: await giveCoupon(world, customer), additionalInfo: 'Ernia al disco' };
    const reservation = await hold(customer, professional, at('10:00'), details);
    const cardPage = await cardPageOf(customer, reservation);
    expect(await (await fetch(cardPage)).text()).not.toMatch(/pelvico|Ernia/);
    await submitHostedPage(cardPage);
    expect(await paymentsFor(world, reservation)).toMatchObject([{ amount: 5400, had: 0 }]);
    expect(await professional.api.call('GET /balance')).toEqual({ held: 5100, transferred: 0, owed: 0 });
    expect(await customer.api.call('GET /coupons', { query: { isRedeem: false } })).toEqual([]);
  });

  it('can be tried again after a decline, on the one card page', async () => {
    const { customer, reservation, cardPage } = await atTheCardPage();
    await submitHostedPage(cardPage, 'declined');
    expect(await recordedState(customer)).toBe('held');
    expect(await cardPageOf(customer, reservation)).toBe(cardPage);
    await submitHostedPage(cardPage);
    expect(await recordedState(customer)).toBe('confirmed');
  });

  it('opens one card page for a double click', async () => {
    const customer = await newCustomer(world);
    const reservation = await hold(customer, await newProfessional(world));
    const [first, second] = await Promise.all([cardPageOf(customer, reservation), cardPageOf(customer, reservation)]);
    expect(second).toBe(first);
  });

  it('is not proved by opening the success page', async () => {
    const { customer, professional, reservation } = await atTheCardPage();
    await fetch(`${world.url}/return/paid/${reservation._id}`, { redirect: 'manual' });
    const abandoned = await reread(customer, reservation);
    expect(abandoned.performedService.isPayed).toBe(false);
    expect(await refusalCode(scan(professional, abandoned))).toBe('paymentToComplete');
  });

  it('is found by the success page before the webhook comes', async () => {
    const { customer, reservation, cardPage } = await atTheCardPage();
    await world.stripe.faults({ webhooks: { drop: 1 } });
    await submitHostedPage(cardPage);
    expect(await recordedState(customer)).toBe('held');
    expect((await reread(customer, reservation)).performedService.paymentStatus).toBe('paid');
  });

  it('is shut off once the hold is released', async () => {
    const { customer, reservation, cardPage } = await atTheCardPage();
    await customer.api.call('POST /reservations/:id/cancellation', of(reservation));
    await submitHostedPage(cardPage);
    expect(await paymentsFor(world, reservation)).toEqual([]);
  });

  it('keeps the hold and says so while Stripe is away', async () => {
    const customer = await newCustomer(world);
    const reservation = await hold(customer, await newProfessional(world));
    await world.stripe.faults({ api: [{ fault: 'unreachable' }] });
    expect(await refusal(cardPageOf(customer, reservation))).toMatchObject({
      status: 503,
      code: 'paymentsUnavailable',
    });
    expect(await recordedState(customer)).toBe('held');
  });
});

describe('when news of a payment is late', () => {
  it('the sweep finds it, and webhooks that follow change nothing', async () => {
    const { customer, professional, cardPage } = await atTheCardPage();
    await world.stripe.faults({ webhooks: { hold: true, repeat: 1 } });
    await world.setClock(later(START, 5));
    await submitHostedPage(cardPage);
    await world.setClock(later(START, 40));
    expect(await recordedState(customer)).toBe('confirmed');
    await world.stripe.releaseWebhooks();
    expect(await eventsOf(professional)).toEqual(['confirmationToProfessional']);
    expect(await professional.api.call('GET /sales', { query: { from: START, to: at('23:00') } })).toHaveLength(1);
  });

  it('the next customer keeps the slot, and the first gets the money back once', async () => {
    const { customer, professional, reservation, cardPage } = await atTheCardPage();
    await world.stripe.faults({ webhooks: { hold: true }, api: [{ fault: 'unreachable' }] });
    await submitHostedPage(cardPage);
    await world.setClock(later(START, 30));
    expect(await freeTimes(world, professional), 'held while its card page may be open').not.toContain('10:00');
    await world.setClock(later(START, 31));

    const next = await newCustomer(world);
    await world.stripe.faults({ webhooks: { hold: true, repeat: 1 } });
    const kept = await bookAndPay(next, professional);
    await world.stripe.releaseWebhooks();
    await world.catchUp();

    expect((await reread(next, kept)).state).toBe('confirmed');
    expect(await reread(customer, reservation)).toMatchObject({
      isCancelled: true,
      refund: { amount: 6000, status: 'Succeeded' },
    });
    expect(await paymentsFor(world, reservation)).toMatchObject([{ refunds: [{ amount: 6000 }] }]);
    expect(await eventsOf(customer)).toEqual(['latePayment', 'refundSucceeded']);
  });
});

it.each(['/webhooks/stripe', '/webhooks/stripe-connect'])('%s refuses what Stripe did not sign', async (path) => {
  const headers = { 'stripe-signature': 't=1,v1=00', 'content-type': 'application/json' };
  const response = await fetch(world.url + path, {
    method: 'POST',
    headers,
    body: '{"type":"checkout.session.completed"}',
  });
  expect(response.status).toBe(400);
});
