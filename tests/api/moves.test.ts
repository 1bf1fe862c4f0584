import { describe, expect, it } from 'vitest';
import { eventsOf, freeTimes, hold, of, reread } from '#tests/support/bookings.ts';
import { newMovable, NEXT_WEEK, OPTION } from '#tests/support/moves.ts';
import { newCustomer } from '#tests/support/people.ts';
import { at, romeTime, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const paid = (schedule = {}) => newMovable(world, schedule);

describe("a customer's request", () => {
  it('is not blocked by the reservation itself', async () => {
    const { professional, reservation, ask, offer } = await paid();
    await hold(await newCustomer(world), professional, at('12:00'));
    await ask();
    const slots = await professional.api.call('GET /reservations/:id/move/day/:day', {
      params: { id: reservation._id, day: '09-02-2027' },
    });
    expect(slots.map(({ from }) => romeTime(from)).slice(-3)).toEqual(['10:15', '10:30', '10:45']);
    expect(await refusalCode(offer([at('10:15'), at('10:30'), at('11:00')]))).toBe('overlappingReservation');
    expect((await offer([at('10:15'), at('10:30'), at('10:45')])).movingOptions).toHaveLength(3);
  });

  it('frees the old slot and the options not chosen, and changes neither price nor length', async () => {
    const { customer, professional, ask, offer, take } = await paid();
    await ask();
    await offer(['09:00', '10:15', '11:30'].map((time) => at(time, WEDNESDAY)));
    await professional.api.call('PUT /services/:id', { params: { id: professional.serviceId }, body: { price: 9000 } });
    expect(await take(at('09:00', WEDNESDAY))).toMatchObject({
      to: at('10:00', WEDNESDAY),
      total: 6000,
      movingOptions: [],
      movingHistory: [{ from: at('10:00'), newFrom: at('09:00', WEDNESDAY) }],
    });
    expect((await hold(await newCustomer(world), professional)).from).toBe(at('10:00'));
    expect(await freeTimes(world, professional, WEDNESDAY)).toEqual(expect.arrayContaining(['10:15', '11:30']));
    expect(await eventsOf(professional)).toEqual(['confirmationToProfessional', 'moveRequest', 'moveAccepted']);
    expect(await eventsOf(customer)).toEqual(['confirmationToUser', 'moveOptions', 'moveConfirmed']);
  });

  it('is answered once, with exactly three other starts', async () => {
    const { ask, offer, take } = await paid();
    expect(await refusalCode(offer())).toBe('moveOptionsYetSelected');
    await ask();
    expect(await refusalCode(ask())).toBe('moveAlreadyRequested');
    for (const starts of [NEXT_WEEK.slice(1), [OPTION, OPTION, at('09:00')], [OPTION, at('09:00'), at('10:00')]]) {
      expect((await refusal(offer(starts))).fields).toHaveProperty('movingOptions');
    }
    await offer();
    expect(await refusalCode(offer())).toBe('moveOptionsYetSelected');
    expect(await refusalCode(take(at('09:00')))).toBe('notAnOption');
  });

  it('holds no option, and can be answered again once all three are gone', async () => {
    const { professional, ask, offer, take } = await paid();
    await ask();
    await offer();
    const other = await newCustomer(world);
    for (const from of NEXT_WEEK) await hold(other, professional, from);
    expect(await refusalCode(take())).toBe('overlappingReservation');
    await offer([at('09:00'), at('09:15'), at('09:30')]);
    expect((await take(at('09:15'))).from).toBe(at('09:15'));
  });

  it('can be withdrawn or declined, and lapses at the start', async () => {
    const { customer, professional, reservation, ask, offer, take } = await paid();
    await ask();
    await customer.api.call('DELETE /reservations/:id/moveRequest', of(reservation));
    await ask();
    await professional.api.call('POST /reservations/:id/moveRefusal', {
      ...of(reservation),
      body: { message: 'Settimana piena' },
    });
    expect(await reread(customer, reservation)).toMatchObject({ moveState: 'none', moveMessage: 'Settimana piena' });
    await ask();
    await offer();
    await world.setClock(at('10:00'));
    expect(await reread(customer, reservation)).toMatchObject({
      state: 'confirmed',
      moveState: 'none',
      from: at('10:00'),
    });
    expect(await refusalCode(take())).toBe('alreadyStarted');
  });

  it('made in the last 24 hours does not bring the free cancellation back', async () => {
    const { ask, offer, take, cancel } = await paid();
    await world.setClock(at('10:00', '2027-02-08'));
    await ask();
    await offer();
    await take();
    expect((await cancel()).refund).toMatchObject({ refundPercentage: 30, amount: 1800 });
  });
});

it('cancelling for changes needs a granted move and a further request', async () => {
  const { ask, offer, take, cancelForChanges } = await paid();
  await ask();
  expect(await refusalCode(cancelForChanges())).toBe('notEnoughChanges');
  await offer();
  await take();
  expect(await refusalCode(cancelForChanges())).toBe('notEnoughChanges');
  await ask();
  expect((await cancelForChanges()).refund).toMatchObject({ refundPercentage: 30, amount: 1800 });
});

describe("a professional's proposal", () => {
  it('gives 100% to a customer who declines it late', async () => {
    const { propose, cancel } = await paid();
    await world.setClock(at('08:00'));
    await propose();
    expect(await cancel()).toMatchObject({ cancellationReason: 'proposalDeclined', refund: { amount: 6000 } });
  });

  it('becomes a cancellation at 100% if it is never answered', async () => {
    const { customer, reservation, propose } = await paid();
    await propose();
    await world.setClock(at('10:00'));
    expect(await reread(customer, reservation)).toMatchObject({
      isCancelled: true,
      refund: { amount: 6000, status: 'Succeeded' },
    });
  });

  it('does not count against the customer who accepts it', async () => {
    const { ask, propose, take, cancelForChanges } = await paid();
    await propose();
    await take();
    await ask();
    expect(await refusalCode(cancelForChanges())).toBe('notEnoughChanges');
  });
});

it('customers move by themselves only where allowed, and until 24 hours before', async () => {
  expect(await refusalCode((await paid()).take())).toBe('noOpenMove');
  const { take } = await paid({ allowsSelfMove: true });
  expect((await take(at('11:00'))).from).toBe(at('11:00'));
  await world.setClock(at('11:00', '2027-02-08'));
  expect(await refusalCode(take())).toBe('selfMoveClosed');
});
