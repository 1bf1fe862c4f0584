import { expect, it } from 'vitest';
import type { Amendment } from '#contract/endpoints/planning.ts';
import type { Validation } from '#contract/endpoints/visits.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { TillMethod } from '#domain/till.ts';
import { bookAndPay, bookDirect, of } from '#tests/support/bookings.ts';
import { addService, newCustomer, newProfessional } from '#tests/support/people.ts';
import { sum } from '#tests/support/sum.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

/** A professional whose service costs €60, on Tuesday evening. */
async function openShop() {
  const professional = await newProfessional(world);
  const { api } = professional;
  await world.setClock(at('20:00'));
  return {
    professional,
    api,
    book: (time: string, clientName = 'Anna Neri') => bookDirect(professional, at(time), { clientName }),
    done: ({ performedServiceId: id }: Reservation, answer: Validation = {}) =>
      api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', ...answer } }),
    pay: (visit: { _id: string }, method: TillMethod, amount: number) =>
      api.call('POST /reservations/:id/payments', { ...of(visit), body: { method, amount } }),
    giveBack: (visit: { _id: string }, amount: number) =>
      api.call('POST /bills/:id/refunds', { ...of(visit), body: { method: 'cash', amount } }),
    reopen: (visit: Reservation) => api.call('POST /reservations/:id/reopening', of(visit)),
    amend: (visit: Reservation, body: Omit<Amendment, 'coordinates'>) =>
      api.call('PUT /reservations/:id/direct', { ...of(visit), body }),
    bill: (visit: { _id: string }) => api.call('GET /bills/:id', of(visit)),
    debts: async () => (await api.call('GET /bills')).bills.map(({ clientName, owed }) => `${clientName} ${owed}`),
    closing: async (day = TUESDAY) => {
      const { methods } = await api.call('GET /till', { query: { day } });
      return Object.fromEntries(methods.filter(({ total }) => total !== 0).map(({ method, total }) => [method, total]));
    },
  };
}

it('a day closes by method, as its sales do, and lists who still owes', async () => {
  const { professional, api, book, done, pay, debts, closing } = await openShop();
  const online = await bookAndPay(await newCustomer(world), professional, at('09:00', WEDNESDAY));
  await done(await book('08:00'), { paidWith: 'cash' });
  await done(await book('09:00'), { paidWith: 'free' });
  await done(await book('10:00'));
  const [part, unpaid] = [await book('11:00', 'Bruno Sala'), await book('12:00', 'Carla Riva')];
  await Promise.all([1, 2].map(() => done(part, { paidWith: 'pos', amount: 2500 })));
  expect(await done(unpaid, { paidWith: 'later' })).toMatchObject({ paymentStatus: 'waitingPayment' });
  await book('13:00');

  expect(await closing()).toEqual({ cash: 6000, pos: 2500, shop: 6000 });
  expect(await api.call('GET /till', { query: {} })).toMatchObject({ total: 14_500, online: 6000, unmarked: 1 });
  const sales = await api.call('GET /sales', {
    query: { from: at('00:00'), to: at('00:00', WEDNESDAY), by: 'payment' },
  });
  expect(sum(sales, 'directTakings')).toBe(14_500);
  expect(await debts()).toEqual(['Bruno Sala 3500', 'Carla Riva 6000']);
  expect(await api.call('GET /bills', { query: { clientId: part.clientId! } })).toMatchObject({ owed: 3500, count: 1 });

  await world.setClock(at('08:00', WEDNESDAY));
  const race = await Promise.allSettled([1, 2, 3, 4].map(() => pay(unpaid, 'transfer', 3000)));
  expect(race.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
  expect(await refusalCode(pay(part, 'cash', 3501))).toBe('moreThanOwed');
  expect(await refusalCode(pay(online, 'cash', 100))).toBe('alreadyPaid');
  expect(await refusalCode(pay(part, 'cash', 0))).toBe('invalidInput');
  expect(await closing(WEDNESDAY)).toEqual({ transfer: 6000 });
  await api.call('POST /bills/:id/waiver', of(part));
  expect(await debts()).toEqual([]);
  await api.call('DELETE /bills/:id/waiver', of(part));
  expect(await debts()).toEqual(['Bruno Sala 3500']);
});

it('a stated payment replaces the assumed one, and a correction leaves a closed month alone', async () => {
  const { api, book, done, pay, giveBack, bill, debts, closing } = await openShop();
  const visit = await book('09:00');
  await done(visit);
  await pay(visit, 'cash', 4000);
  const wrong = (await pay(visit, 'cash', 2000)).payments[1]!;
  expect(await closing()).toEqual({ cash: 6000 });
  await api.call('PUT /till-payments/:id', { ...of(wrong), body: { method: 'pos', amount: 2000 } });
  expect(await refusalCode(api.call('DELETE /till-payments/:id', of(wrong)))).toBe('paymentVoided');
  expect(await closing()).toEqual({ cash: 4000, pos: 2000 });

  const day = '2027-03-01';
  await world.setClock(at('10:00', day));
  await api.call('PUT /till-payments/:id', {
    ...of((await bill(visit)).payments[1]!),
    body: { method: 'transfer', amount: 2000 },
  });
  expect(await refusalCode(giveBack(visit, 6001))).toBe('moreThanPaid');
  const { payments } = await giveBack(visit, 2500);
  expect(await refusalCode(api.call('DELETE /till-payments/:id', of(payments[0]!)))).toBe('refundStands');
  expect(await closing()).toEqual({ cash: 4000, pos: 2000 });
  expect(await closing(day)).toEqual({ cash: -2500, pos: -2000, transfer: 2000 });
  expect((await api.call('GET /till', { query: { day } })).methods.map(({ corrected }) => corrected)).toEqual([
    0, -2000, 2000, 0,
  ]);
  expect(await debts()).toEqual([]);

  const answers: [string, Validation, string[], number][] = [
    ['11:00', { paidWith: 'pos' }, ['pos 6000'], 0],
    ['12:00', { paidWith: 'cash', amount: 2500 }, ['cash 2500'], 3500],
    ['13:00', { paidWith: 'later' }, [], 6000],
    ['14:00', { paidWith: 'free' }, [], 0],
  ];
  for (const [time, answer, taken, owed] of answers) {
    const other = await book(time);
    for (const each of [{}, answer, answer]) await done(other, each);
    const after = await bill(other);
    expect([after.payments.map(({ method, amount }) => `${method} ${amount}`), after.owed]).toEqual([taken, owed]);
  }
});

it('a deposit outlives a reopening, and waits to be given back or kept once its visit is cancelled', async () => {
  const { api, book, done, pay, giveBack, reopen, debts, closing } = await openShop();
  const visit = await book('09:00');
  await pay(visit, 'transfer', 2000);
  await done(visit, { paidWith: 'cash' });
  expect(await closing()).toEqual({ cash: 4000, transfer: 2000 });
  expect((await reopen(visit)).till).toEqual({ paid: 2000, owed: 4000 });
  await done(visit, { paidWith: 'free' });
  expect((await reopen(visit)).till).toEqual({ paid: 2000, owed: 4000 });
  expect(await debts()).toEqual([]);

  await api.call('POST /reservations/:id/cancellation', { ...of(visit), body: {} });
  expect(await debts()).toEqual(['Anna Neri -2000']);
  expect(await refusalCode(pay(visit, 'cash', 100))).toBe('appointmentAlreadyDeleted');
  await giveBack(visit, 500);
  await api.call('POST /bills/:id/waiver', of(visit));
  expect(await debts()).toEqual([]);
  expect(await closing()).toEqual({ cash: -500, transfer: 2000 });
});

it('a booking changes client, service and length, and keeps its payments', async () => {
  const { professional, api, book, done, amend, bill, debts, closing } = await openShop();
  const { _id: serviceId } = await addService(professional, { name: 'Tecar', price: 4500, duration: 30 });
  const visit = await book('09:00');
  await book('10:30', 'Bruno Sala');
  await done(visit, { paidWith: 'pos' });

  expect(await refusalCode(amend(visit, { duration: 95, clientName: 'Mai Salvata' }))).toBe('overlappingReservation');
  expect((await amend(visit, { duration: 90 })).to).toBe(at('10:30'));
  expect(await amend(visit, { serviceId, clientName: 'Carla Riva' })).toMatchObject({ to: at('09:30'), total: 4500 });
  expect((await bill(visit)).payments).toMatchObject([{ method: 'pos', amount: 6000, paidAt: at('09:00') }]);
  expect(await debts()).toEqual(['Carla Riva -1500']);
  expect(await closing()).toEqual({ pos: 6000 });
  const sales = await api.call('GET /sales', { query: { from: at('00:00'), to: at('00:00', WEDNESDAY) } });
  expect(sales).toMatchObject([{ clientName: 'Carla Riva', serviceName: 'Tecar', gross: 6000 }]);

  await api.call('DELETE /clients/:id', { params: { id: visit.clientId! } });
  expect((await api.call('GET /clients')).map(({ name }) => name)).toEqual(['Bruno Sala', 'Carla Riva']);
  const free = await book('12:00', 'Carla Riva');
  await done(free, { paidWith: 'free' });
  expect((await amend(free, { price: 9000 })).till?.owed).toBe(0);
  expect((await amend(free, { clientName: 'Bruno Sala' })).till?.owed).toBe(9000);
  const other = await newProfessional(world);
  expect(await refusalCode(amend(visit, { serviceId: other.serviceId }))).toBe('notFound');
});

it('a package pays for a visit at the till, and is itself paid in parts', async () => {
  const { professional, api, book, done, pay, giveBack, reopen, amend, debts, closing } = await openShop();
  const [first, second] = [await book('09:00'), await book('10:00')];
  await done(first, { paidWith: 'later' });
  const sold = await api.call('POST /clients/:id/packages', {
    params: { id: first.clientId! },
    body: { serviceId: professional.serviceId, sessions: 5, price: 25_000, method: 'cash', amount: 10_000 },
  });
  const remaining = async () => (await api.call('GET /packages/:id', of(sold))).remaining;
  expect(await refusalCode(done(second, { paidWith: 'package' }))).toBe('invalidInput');
  for (const visit of [first, second]) await done(visit, { paidWith: 'package', packageId: sold._id });
  expect([await remaining(), await debts()]).toEqual([3, ['Anna Neri 15000']]);
  expect(await refusalCode(pay(first, 'cash', 100))).toBe('paidByPackage');
  expect(await refusalCode(amend(first, { price: 100 }))).toBe('paidByPackage');

  expect((await reopen(second)).total).toBe(6000);
  await amend(first, { clientName: 'Bruno Sala' });
  await api.call('POST /packages/:id/payments', { ...of(sold), body: { method: 'pos', amount: 5000 } });
  expect([await remaining(), await debts()]).toEqual([5, ['Bruno Sala 6000', 'Anna Neri 10000']]);
  expect(await refusalCode(giveBack(sold, 100))).toBe('refundBySessions');

  await api.call('POST /bills/:id/waiver', of(sold));
  await api.call('POST /packages/:id/refund', { ...of(sold), body: { method: 'cash' } });
  expect(await debts()).toEqual(['Bruno Sala 6000']);
  expect(await closing()).toEqual({ cash: -5000, pos: 5000 });
});
