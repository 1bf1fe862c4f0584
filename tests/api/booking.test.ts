import { describe, expect, it } from 'vitest';
import { bookAndPay, cardPageOf, freeTimes, hold, of, pay, paymentsFor, reread } from '#tests/support/bookings.ts';
import {
  giveCoupon,
  manyCustomers,
  newCustomer,
  newProfessional,
  registerProfessional,
  addService,
  hours,
} from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, later } from '#tests/support/times.ts';
import { refusal, refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const pair = async () => ({ customer: await newCustomer(world), professional: await newProfessional(world) });

describe('a new reservation', () => {
  it("takes buyer, end and money from the server, whatever is sent, and keeps them through the professional's edits", async () => {
    const { customer, professional } = await pair();
    const claims = {
      buyerId: professional.userId,
      to: at('10:15'),
      price: 1,
      discountAmount: 5999,
      state: 'confirmed',
    };
    const reservation = await hold(customer, professional, at('10:00'), claims as object);
    await professional.api.call('PUT /services/:id', {
      params: { id: professional.serviceId },
      body: { price: 9000, duration: 90 },
    });
    expect(await reread(customer, reservation)).toMatchObject({
      buyerId: customer.userId,
      to: at('11:00'),
      state: 'held',
      total: 6000,
      holdExpiresAt: later(START, 30),
      performedService: { price: 6000, commissionAmount: 900, isPayed: false, performedStatus: 'reserved' },
    });
  });

  it('is refused when the total is not the one that the customer saw', async () => {
    const { customer, professional } = await pair();
    const refused = await refusal(hold(customer, professional, at('10:00'), { expectedTotal: 5000 }));
    expect(refused).toMatchObject({ status: 409, code: 'priceChanged' });
    expect(await freeTimes(world, professional)).toContain('10:00');
  });

  it('needs an address within range for a home visit', async () => {
    const { customer, professional } = await pair();
    const home = (details: object) => hold(customer, professional, at('10:00'), { mode: 'home', ...details });
    expect((await refusal(home({}))).fields).toEqual({ address: 'Campo obbligatorio' });
    expect(
      (await refusal(home({ address: 'Via Italia 1, Monza', coordinates: [9.2744, 45.5845] }))).fields,
    ).toHaveProperty('address');
    expect((await home({ address: 'Via Dante 2, Milano', coordinates: [9.185, 45.467] })).address).toBe(
      'Via Dante 2, Milano',
    );
  });

  it('cannot be had from a professional whose payments are not enabled', async () => {
    const registered = await registerProfessional(world);
    await registered.api.call('PUT /schedulations/:id', {
      params: { id: registered.id },
      body: { days: hours('09:00', '13:00') },
    });
    const professional = { ...registered, serviceId: (await addService(registered))._id };
    expect(await freeTimes(world, professional)).toEqual([]);
    expect(await refusalCode(hold(await newCustomer(world), professional))).toBe('professionalUnavailable');
  });

  it('shows its codes to the buyer alone', async () => {
    const { customer, professional } = await pair();
    const reservation = await bookAndPay(customer, professional);
    const [, secret = ''] = /:([\da-f]{32})$/.exec(reservation.qrCode ?? '') ?? [];
    expect(secret).toHaveLength(32);
    const seen = [await reread(professional, reservation), await professional.api.call('GET /reservations')];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${secret}|"${reservation.shortCode}"`));
  });
});

describe('holds', () => {
  it('are returned when asked for again, and replaced when the details change', async () => {
    const { customer, professional } = await pair();
    const [first, second] = await Promise.all([hold(customer, professional), hold(customer, professional)]);
    expect(second._id).toBe(first._id);
    const changed = await hold(customer, professional, at('10:00'), { additionalInfo: 'Citofono rotto' });
    expect(changed._id).not.toBe(first._id);
    expect((await customer.api.call('GET /reservations')).map(({ _id }) => _id)).toEqual([changed._id]);
  });

  it('are not replaced once paid, even before the webhook comes', async () => {
    const { customer, professional } = await pair();
    const first = await hold(customer, professional);
    await world.stripe.faults({ webhooks: { drop: 1 } });
    await submitHostedPage(await cardPageOf(customer, first));
    const changed = hold(customer, professional, at('10:00'), { additionalInfo: 'Da un’altra scheda' });
    expect(await refusalCode(changed)).toBe('overlappingReservation');
    expect(await reread(customer, first)).toMatchObject({ state: 'confirmed', refund: null });
  });

  it('are three at most for a customer, even when asked for at once', async () => {
    const { customer, professional } = await pair();
    const other = await newProfessional(world);
    const attempts = await Promise.allSettled(
      ['09:00', '10:15', '11:30'].flatMap((time) =>
        [professional, other].map((each) => hold(customer, each, at(time))),
      ),
    );
    const codes = attempts.flatMap((attempt) => (attempt.status === 'rejected' ? [attempt.reason.code] : []));
    expect(codes).toEqual(['tooManyHolds', 'tooManyHolds', 'tooManyHolds']);
  });

  it('end after 30 minutes, giving back slot and coupon', async () => {
    const { customer, professional } = await pair();
    const reservation = await hold(customer, professional, at('10:00'), {
      couponId: await giveCoupon(world, customer),
    });
    await world.setClock(later(START, 29));
    expect(await freeTimes(world, professional)).not.toContain('10:00');
    await world.setClock(later(START, 30));
    expect(await freeTimes(world, professional)).toContain('10:00');
    expect((await reread(customer, reservation)).performedService).toMatchObject({
      performedStatus: 'cancelled',
      paymentStatus: 'refused',
    });
    expect(await customer.api.call('GET /reservations')).toEqual([]);
    expect(await customer.api.call('GET /coupons')).toMatchObject([{ isRedeem: false, reservationId: null }]);
  });

  it('can be released, with no refund', async () => {
    const { customer, professional } = await pair();
    const released = await customer.api.call(
      'POST /reservations/:id/cancellation',
      of(await hold(customer, professional)),
    );
    expect(released).toMatchObject({ isCancelled: true, refund: null });
    expect(await freeTimes(world, professional)).toContain('10:00');
  });
});

describe('a coupon', () => {
  it('serves one reservation of its owner, and never above the commission', async () => {
    const { customer, professional } = await pair();
    const couponId = await giveCoupon(world, customer);
    expect(await refusalCode(hold(await newCustomer(world), professional, at('09:00'), { couponId }))).toBe('notFound');
    const tooLarge = await giveCoupon(world, customer, 16);
    expect(await refusalCode(hold(customer, professional, at('09:00'), { couponId: tooLarge }))).toBe('couponNotValid');

    await bookAndPay(customer, professional, at('09:00'), { couponId });
    expect(await refusalCode(hold(customer, professional, at('11:00'), { couponId }))).toBe('couponUnavailable');
  });

  async function heldWithCoupon() {
    const { customer, professional } = await pair();
    const couponId = await giveCoupon(world, customer);
    const first = await hold(customer, professional, at('09:00'), { couponId });
    const other = await newProfessional(world);
    const useElsewhere = (time = '11:00') => hold(customer, other, at(time), { couponId });
    return { customer, professional, other, first, cardPage: await cardPageOf(customer, first), useElsewhere };
  }

  it('in an unpaid hold can be used elsewhere, which ends that hold and shuts its card page', async () => {
    const { customer, professional, first, cardPage, useElsewhere } = await heldWithCoupon();
    expect(await refusalCode(useElsewhere('18:00'))).toBe('outsideHours');
    expect((await reread(customer, first)).state, 'a refusal costs nothing').toBe('held');

    const second = await useElsewhere();
    expect(await reread(customer, first)).toMatchObject({ state: 'expired', cancellationReason: 'couponMoved' });
    expect(await freeTimes(world, professional)).toContain('09:00');
    await submitHostedPage(cardPage);
    expect(await paymentsFor(world, first)).toEqual([]);
    expect(await pay(customer, second)).toMatchObject({ state: 'confirmed', total: 5400 });
    expect(await customer.api.call('GET /coupons')).toMatchObject([{ isRedeem: true, reservationId: second._id }]);
  });

  it('stays with a hold that was paid before the webhook came', async () => {
    const { customer, first, cardPage, useElsewhere } = await heldWithCoupon();
    await world.stripe.faults({ webhooks: { drop: 1 } });
    await submitHostedPage(cardPage);
    expect(await refusalCode(useElsewhere())).toBe('couponUnavailable');
    expect((await reread(customer, first)).state).toBe('confirmed');
  });

  it('ends up in one hold when it is asked for in several at once', async () => {
    const { customer, professional, other, first } = await heldWithCoupon();
    const attempts = await Promise.allSettled(
      [professional, other].flatMap((each) =>
        ['10:15', '11:30'].map((time) => hold(customer, each, at(time), { couponId: first.couponId })),
      ),
    );
    const codes = attempts.flatMap((attempt) => (attempt.status === 'rejected' ? [attempt.reason.code] : []));
    expect(codes.filter((code) => code !== 'couponUnavailable')).toEqual([]);
    const [kept, ...more] = await customer.api.call('GET /reservations');
    expect([kept?.total, more]).toEqual([5400, []]);
    expect(await customer.api.call('GET /coupons')).toMatchObject([{ reservationId: kept?._id }]);
  });
});

describe('checkout', () => {
  it("saves the phone as the account's, and never blanks it", async () => {
    const { customer, professional } = await pair();
    const saved = async () => (await customer.api.call('GET /userDatas/me')).phoneNumber;
    const withPhone = (phoneNumber: string) => hold(customer, professional, at('10:00'), { phoneNumber });
    expect((await refusal(withPhone('333'))).fields).toHaveProperty('phoneNumber');
    const first = await withPhone('333 123 4567');
    expect(await saved()).toBe('+393331234567');
    expect((await withPhone('(+39) 333-7654321'))._id, 'a new number needs no new hold').toBe(first._id);
    await withPhone(' ');
    expect(await saved()).toBe('+393337654321');
  });

  it('opens the card page in the language on screen, and leaves only that one open', async () => {
    const { customer, professional } = await pair();
    const reservation = await hold(customer, professional);
    const italian = await cardPageOf(customer, reservation);
    const inEnglish = { ...customer, api: world.apiWith(customer.token, { 'accept-language': 'en-US' }) };
    const english = await cardPageOf(inEnglish, reservation);
    expect(await (await fetch(english)).text()).toContain('Appointment on');
    expect(await cardPageOf(inEnglish, reservation)).toBe(english);
    await submitHostedPage(italian);
    expect(await paymentsFor(world, reservation)).toEqual([]);
    await submitHostedPage(english);
    expect((await reread(customer, reservation)).state).toBe('confirmed');
  });
});

describe('customers released at once', () => {
  async function race(times: string[]) {
    const professional = await newProfessional(world);
    const customers = await manyCustomers(world, times.length);
    // Opens every connection first, so that the requests really arrive together.
    await Promise.all(customers.map(({ api }) => api.call('GET /health')));
    const attempts = await Promise.allSettled(
      customers.map((customer, index) => hold(customer, professional, at(times[index] ?? ''))),
    );
    const refusals = attempts.flatMap((attempt) => (attempt.status === 'rejected' ? [attempt.reason.code] : []));
    expect(refusals).toEqual(Array.from({ length: times.length - 1 }, () => 'overlappingReservation'));
    expect(await professional.api.call('GET /reservations')).toHaveLength(1);
  }

  it.each(['10:30', '11:00'])('on 10:00 and %s leave one winner', (time) => race(['10:00', time]));

  it('in a crowd on one slot leave one winner', () =>
    race(Array.from({ length: world.database.kind === 'postgres' ? 200 : 50 }, () => '10:00')));
});
