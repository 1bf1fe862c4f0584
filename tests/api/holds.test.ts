import { describe, expect, it } from 'vitest';
import { setSuspended } from '#server/features/operator/suspension.ts';
import { transact } from '#server/transaction.ts';
import {
  bookAndPay,
  cardPageOf,
  eventsOf,
  freeTimes,
  hold,
  of,
  pay,
  paymentsFor,
  reread,
} from '#tests/support/bookings.ts';
import { giveCoupon, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const pair = async () => ({ customer: await newCustomer(world), professional: await newProfessional(world) });
const after = (minutes: number) => world.setClock(later(START, minutes));

describe('unpaid time with one professional', () => {
  it('runs out after 90 minutes however the holds are renewed, and is back a day later', async () => {
    const { customer, professional } = await pair();
    const renew = (minute: number) =>
      Promise.all(
        ['09:30', '11:30'].map((time) => hold(customer, professional, at(time), { additionalInfo: `Nota ${minute}` })),
      );
    const deadlines = [];
    for (const minute of [0, 25, 50, 75, 85]) {
      await after(minute);
      deadlines.push(...new Set((await renew(minute)).map(({ holdExpiresAt }) => holdExpiresAt)));
    }
    expect(deadlines).toEqual([30, 55, 80, 90, 90].map((minute) => later(START, minute)));

    await after(90);
    expect(await freeTimes(world, professional)).toEqual(expect.arrayContaining(['09:30', '11:30']));
    const refused = await refusal(hold(customer, professional, at('10:00', WEDNESDAY)));
    expect(refused).toMatchObject({ status: 409, code: 'heldTooLong', message: expect.stringContaining('90 minuti') });
    const query = { professionalId: professional.id };
    expect(await refusalCode(customer.api.call('GET /booking-allowance', { query }))).toBe('heldTooLong');
    expect((await hold(customer, await newProfessional(world))).state, 'with another').toBe('held');

    await after(24 * 60);
    expect((await hold(customer, professional)).holdExpiresAt).toBe(later(START, 24 * 60 + 30));
  });

  it('counts released and lapsed holds for as long as they ran, also when the next come at once', async () => {
    const { customer, professional } = await pair();
    const released = await hold(customer, professional);
    await after(20);
    await customer.api.call('POST /reservations/:id/cancellation', of(released));
    for (const minute of [100, 200]) {
      await after(minute);
      await hold(customer, professional);
    }
    await after(300);
    const holds = await Promise.all(['09:00', '10:15', '11:30'].map((time) => hold(customer, professional, at(time))));
    expect(new Set(holds.map(({ holdExpiresAt }) => holdExpiresAt))).toEqual(new Set([later(START, 310)]));
  });

  it('is not used up by bookings that are paid, even at the last minute', async () => {
    const { customer, professional } = await pair();
    for (const index of [0, 1, 2, 3]) {
      const reservation = await hold(customer, professional, later(at('10:00'), index * 24 * 60));
      await after((index + 1) * 29);
      expect((await pay(customer, reservation)).state).toBe('confirmed');
    }
    const query = { professionalId: professional.id };
    expect(await customer.api.call('GET /booking-allowance', { query })).toEqual({ holdMinutes: 30 });
  });
});

it('details can be changed once the notice has passed, with no more time to pay', async () => {
  const { customer, professional } = await pair();
  await world.setClock(at('08:55'));
  await hold(customer, professional, at('10:00'));
  await world.setClock(at('09:10'));
  const changed = await hold(customer, professional, at('10:00'), { additionalInfo: 'Citofono rotto' });
  expect(changed).toMatchObject({ additionalInfo: 'Citofono rotto', holdExpiresAt: at('09:25') });
  await world.setClock(at('09:25'));
  expect(await refusalCode(hold(customer, professional, at('10:00')))).toBe('tooSoon');
});

describe('a hold that can no longer be kept', () => {
  const takeTimeOff = ({ api }: Professional, from = '10:30', to = '12:00') =>
    api.call('POST /time-off', { body: { from: at(from), to: at(to) } });
  const HOME = { mode: 'home', address: 'Via Padova 300, Milano', coordinates: [9.25, 45.5] } as const;

  async function atTheCardPage(details: object = {}) {
    const { customer, professional } = await pair();
    const couponId = await giveCoupon(world, customer);
    const reservation = await hold(customer, professional, at('10:00'), { couponId, ...details });
    return { customer, professional, reservation, cardPage: await cardPageOf(customer, reservation) };
  }

  it('ends with the time off that covers it, and its card page shuts', async () => {
    const { customer, professional, reservation, cardPage } = await atTheCardPage();
    await takeTimeOff(professional, '11:00');
    expect((await reread(customer, reservation)).state, 'beside time off').toBe('held');

    expect((await takeTimeOff(professional)).affected).toEqual([]);
    await submitHostedPage(cardPage);
    expect(await paymentsFor(world, reservation)).toEqual([]);
    expect(await refusalCode(cardPageOf(customer, reservation))).toBe('holdWithdrawn');
    expect(await customer.api.call('GET /coupons')).toMatchObject([{ isRedeem: false, reservationId: null }]);
  });

  it('is refunded when its card page could not be shut in time', async () => {
    const { customer, professional, reservation, cardPage } = await atTheCardPage();
    await world.stripe.faults({ webhooks: { hold: true }, api: [{ fault: 'unreachable' }] });
    await takeTimeOff(professional);
    await submitHostedPage(cardPage);
    await world.stripe.faults();
    await world.stripe.releaseWebhooks();
    await world.catchUp();
    expect(await paymentsFor(world, reservation)).toMatchObject([{ refunds: [{ amount: 5400 }] }]);
    expect(await eventsOf(customer)).toEqual(['latePayment', 'refundSucceeded']);
    expect(await eventsOf(professional)).toEqual([]);
  });

  const edit = (body: object) => (professional: Professional) =>
    professional.api.call('PUT /professionaldatas/me', { body });
  const moveShop = edit({ startinAddress: 'Via Dante 9, 20121 Milano', coordinates: [9.184, 45.467] });

  it.each<[string, object, (professional: Professional) => Promise<unknown>]>([
    ['the shop moves', {}, moveShop],
    ['the shop closes', {}, edit({ doesServiceInStore: false })],
    ['home visits stop', HOME, edit({ doesServiceAtHome: false })],
    ['the range shrinks', HOME, edit({ range: 2 })],
    ['the service is deleted', {}, ({ api, serviceId }) => api.call('DELETE /services/:id', of({ _id: serviceId }))],
    ['the professional is suspended', {}, ({ userId }) => transact(world.app, (tx) => setSuspended(tx, userId, true))],
  ])('is never confirmed once %s', async (_, details, change) => {
    const { customer, professional, reservation, cardPage } = await atTheCardPage(details);
    await change(professional);
    // The sweep may have shut the page by now. Either way no money stays.
    await submitHostedPage(cardPage);
    await world.catchUp();
    const ended = await reread(customer, reservation);
    expect(ended).toMatchObject({ state: 'expired', cancellationReason: 'noLongerAvailable' });
    const unrefunded = (await paymentsFor(world, reservation)).filter(({ refunds }) => refunds[0]?.amount !== 5400);
    expect(unrefunded).toEqual([]);
  });

  it('is found by the sweep, which leaves the others alone', async () => {
    const { customer, professional, reservation } = await atTheCardPage();
    const atHome = await hold(customer, professional, at('12:00'), { ...HOME, coordinates: [...HOME.coordinates] });
    await moveShop(professional);
    await world.catchUp();
    expect((await reread(customer, reservation)).state).toBe('expired');
    expect((await pay(customer, atHome)).state).toBe('confirmed');
  });
});

describe('a block', () => {
  it('ends holds and waits, refuses in neutral words, keeps what is paid, and can be lifted', async () => {
    const { customer, professional } = await pair();
    const { api, serviceId } = professional;
    const paid = await bookAndPay(customer, professional, at('09:00'));
    const held = await hold(customer, professional, at('11:00'));
    const cardPage = await cardPageOf(customer, held);
    await hold(await newCustomer(world), professional, at('10:00', WEDNESDAY));
    const wait = () => customer.api.call('POST /waiting-list', { body: { serviceId, mode: 'store', day: WEDNESDAY } });
    await wait();

    const block = await api.call('POST /clients/:id/block', { params: { id: paid.clientId ?? '' } });
    expect(block).toMatchObject({ name: 'Prova Cliente', clientId: paid.clientId, holdId: null });
    expect(await api.call('POST /reservations/:id/block', of(paid)), 'a second time').toEqual(block);
    await submitHostedPage(cardPage);
    expect(await paymentsFor(world, held)).toEqual([]);
    expect((await customer.api.call('GET /reservations')).map(({ _id }) => _id)).toEqual([paid._id]);
    expect(await customer.api.call('GET /waiting-list')).toEqual([]);
    const asks = [
      () => hold(customer, professional, at('11:00')),
      wait,
      () => customer.api.call('GET /booking-allowance', { query: { professionalId: professional.id } }),
    ];
    for (const ask of asks) expect(await refusalCode(ask())).toBe('professionalUnavailable');
    expect((await hold(customer, await newProfessional(world))).state, 'with another').toBe('held');

    await api.call('DELETE /blocks/:id', of(block));
    expect((await hold(customer, professional, at('11:00'))).state).toBe('held');
  });

  it('made from an unpaid hold names nobody, not even a known client, and lifts with the named one', async () => {
    const { customer, professional } = await pair();
    const { api } = professional;
    const paid = await bookAndPay(customer, professional, at('09:00'));
    const held = await hold(customer, professional, at('11:00'));
    const { _id } = await api.call('POST /reservations/:id/block', of(held));
    expect(await api.call('GET /blocks')).toEqual([
      { _id, name: null, clientId: null, holdId: held._id, heldFrom: at('11:00'), createdAt: START },
    ]);
    expect(await refusalCode(hold(customer, professional, at('11:00')))).toBe('professionalUnavailable');

    await api.call('DELETE /blocks/:id', of(await api.call('POST /reservations/:id/block', of(paid))));
    expect(await api.call('GET /blocks')).toEqual([]);
  });

  it('needs an account, and goes with it', async () => {
    const { customer, professional } = await pair();
    const { api } = professional;
    const walkIn = await api.call('POST /clients', { body: { name: 'Prova Telefono' } });
    expect(await refusalCode(api.call('POST /clients/:id/block', of(walkIn)))).toBe('nobodyToBlock');
    await api.call('POST /reservations/:id/block', of(await hold(customer, professional)));
    await customer.api.call('DELETE /users/me');
    expect(await api.call('GET /blocks')).toEqual([]);
  });
});
