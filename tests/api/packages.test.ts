import { expect, it } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { bookDirect, of, reread } from '#tests/support/bookings.ts';
import { addService, newProfessional } from '#tests/support/people.ts';
import { at, romeTime, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const FIRST_OF_MONTH = at('08:00', '2027-02-01');

/** A professional whose visits cost €60, and one client. */
async function openShop() {
  await world.setClock(FIRST_OF_MONTH);
  const professional = await newProfessional(world);
  const { api, serviceId } = professional;
  const client = await api.call('POST /clients', { body: { name: 'Renata Colombo' } });
  return {
    professional,
    api,
    client,
    sell: (more: Partial<BodyOf<'POST /clients/:id/packages'>> = {}) =>
      api.call('POST /clients/:id/packages', {
        ...of(client),
        body: { serviceId, sessions: 10, price: 48_000, method: 'pos', ...more },
      }),
    book: (from: string, more: Partial<BodyOf<'POST /reservations/direct'>> = {}) =>
      bookDirect(professional, from, { clientId: client._id, ...more }),
    visits: () => api.call('GET /reservations', { query: { clientId: client._id } }),
    read: (sold: { _id: string }) => api.call('GET /packages/:id', of(sold)),
    markDone: ({ performedServiceId: id }: Reservation, more = {}) =>
      api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', ...more } }),
    takenOn: async (day: string) => (await api.call('GET /till', { query: { day } })).total,
  };
}

const numberOf = ({ package: session }: Reservation) => session && `${session.number}/${session.of}`;

it('counts its money once, and a session when it is done, missed or called off late', async () => {
  const { professional, api, sell, book, visits, read, markDone, takenOn } = await openShop();
  const sold = await sell();
  expect(sold).toMatchObject({ remaining: 10, paid: 48_000, owed: 0 });
  await book(at('10:00'), { packageId: sold._id, sessions: 6, weekDays: ['wed', 'thu'] });
  const [done, missed, late, excused, timely] = (await visits()) as [Reservation, ...Reservation[]];
  expect(done.total).toBe(0);
  const cancel = (visit: Reservation, usesSession?: boolean) =>
    api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { usesSession } });

  await world.setClock(at('11:00', WEDNESDAY));
  await markDone(done);
  await markDone(done);
  await api.call('POST /reservations/:id/noShow', of(missed!));
  await cancel(late!, true);
  const { cursor } = await api.call('GET /sync');
  await cancel(timely!, true);
  const synced = (await api.call('GET /sync', { query: { cursor } })).reservations;
  expect(synced.map(({ reservation }) => numberOf(reservation))).toEqual(expect.arrayContaining(['null/10', '5/10']));
  await world.setClock(at('09:00', '2027-02-16'));
  await cancel(excused!);
  expect((await visits()).map(numberOf)).toEqual(['1/10', '2/10', '3/10', 'null/10', 'null/10', '4/10']);
  expect(await read(sold)).toMatchObject({ used: 3, remaining: 7, booked: 1, bookable: 6 });
  expect([await takenOn('2027-02-01'), await takenOn(TUESDAY), await takenOn(WEDNESDAY)]).toEqual([48_000, 0, 0]);

  expect(await refusalCode(api.call('DELETE /reservations/:id/package', of(done)))).toBe('alreadyPerformed');
  await api.call('POST /reservations/:id/reopening', of(done));
  await api.call('DELETE /reservations/:id/package', of(late!));
  expect(await read(sold)).toMatchObject({ used: 1, booked: 2 });

  const walkIn = await book(at('09:00', '2027-02-16'));
  await markDone(walkIn, { paidWith: 'package', packageId: sold._id });
  expect(numberOf(await reread(professional, walkIn))).toBe('3/10');
  const reopened = await api.call('POST /reservations/:id/reopening', of(walkIn));
  expect([reopened.package, reopened.total]).toEqual([undefined, 6000]);
});

it('never gives more sessions than it has, nor to another client or service', async () => {
  const { professional, api, client, sell, book, visits, read } = await openShop();
  const booked = await book(at('09:00'));
  const { _id: packageId, bookable } = await sell({ sessions: 3, coversBooked: true });
  expect([bookable, numberOf(await reread(professional, booked))]).toEqual([2, '1/3']);
  const { _id: serviceId } = await addService(professional);
  expect(await refusalCode(book(at('11:00'), { packageId, serviceId }))).toBe('packageMismatch');
  expect(await refusalCode(bookDirect(professional, at('11:00'), { packageId }))).toBe('packageMismatch');
  expect(await refusalCode(book(at('11:00'), { packageId, weeks: 3 }))).toBe('packageExhausted');

  const days = ['10', '11', '12', '15', '16'];
  const race = await Promise.allSettled(days.map((day) => book(at('09:00', `2027-02-${day}`), { packageId })));
  expect(race.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);

  await api.call('DELETE /reservations/:id/package', of(booked));
  await sell({ sessions: 2 });
  await book(at('09:00', '2027-03-01'), { weeks: 4, drawsOnPackages: true });
  const series = (await visits()).slice(-4);
  expect(series.map((visit) => numberOf(visit) ?? visit.total)).toEqual(['3/3', '1/2', '2/2', 6000]);

  await api.call('POST /reservations/:id/seriesCancellation', of(series[0]!));
  await api.call('POST /reservations/:id/payments', { ...of(booked), body: { method: 'cash', amount: 2000 } });
  expect(await refusalCode(api.call('PUT /reservations/:id/package', { ...of(booked), body: { packageId } }))).toBe(
    'visitHasPayments',
  );
  expect(await read({ _id: packageId })).toMatchObject({ booked: 2, bookable: 1 });
  expect(await api.call('GET /clients/:id/packages', of(client))).toMatchObject([{ sessions: 2 }, { sessions: 3 }]);

  await book(at('13:00'), { clientId: undefined, clientName: client.name, isNewClient: true });
  for (const clientName of [undefined, 'renata  colombo']) {
    const session = await book(at('15:00'), { packageId, clientId: undefined, clientName });
    expect(session.clientId).toBe(client._id);
    await api.call('POST /reservations/:id/cancellation', { ...of(session), body: {} });
  }
});

it('refunds what is unused, off the debt first, and asks for the next one near its end', async () => {
  const { api, sell, book, read, markDone, takenOn } = await openShop();
  expect((await refusal(sell({ amount: 48_001 }))).fields).toHaveProperty('amount');
  const sold = await sell({ method: 'cash', amount: 30_000 });
  const first = await book(at('10:00'), { packageId: sold._id, weeks: 2 });
  await world.setClock(at('11:00'));
  await markDone(first);
  const refund = (body: BodyOf<'POST /packages/:id/refund'>) =>
    api.call('POST /packages/:id/refund', { ...of(sold), body: { method: 'cash', ...body } });
  expect(await refusalCode(refund({ sessions: 9 }))).toBe('packageSessionsBooked');
  expect((await refusal(refund({ amount: 30_001 }))).fields).toHaveProperty('amount');
  expect(await refusalCode(api.call('DELETE /packages/:id', of(sold)))).toBe('packageInUse');

  expect(await refund({ sessions: 2, expectedRemaining: 9 })).toMatchObject({ paid: 30_000, owed: 8400 });
  expect(await refusalCode(refund({ sessions: 2, expectedRemaining: 9 }))).toBe('changedMeanwhile');
  expect(await refund({})).toMatchObject({ remaining: 1, paid: 9600, owed: 0, isEnding: true });
  expect(await takenOn(TUESDAY)).toBe(-20_400);
  expect(await api.call('GET /packages', { query: { only: 'ending' } })).toMatchObject([{ _id: sold._id }]);
  await sell({ method: null });
  expect((await read(sold)).isEnding).toBe(false);

  const restored = await api.call('DELETE /packages/:id/refund', of(sold));
  expect(restored).toMatchObject({ remaining: 9, paid: 30_000, owed: 18_000 });
  expect(await takenOn(TUESDAY)).toBe(0);
  expect(await refund({ sessions: 4, amount: 19_200 })).toMatchObject({ paid: 10_800, owed: 18_000 });

  await api.call('POST /bills/:id/waiver', of(sold));
  expect(await refund({ sessions: 4 })).toMatchObject({ paid: 3600, owed: 0 });
  expect(await api.call('DELETE /bills/:id/waiver', of(sold))).toMatchObject({ price: 9600, owed: 6000 });
  expect(await sell({ method: null, wasPaidBefore: true })).toMatchObject({ remaining: 10, paid: 0, owed: 0 });
});

it('keeps its client and service while it has sessions, and leaves no money behind if sold by mistake', async () => {
  const { professional, api, client, sell, book, takenOn } = await openShop();
  const sold = await sell();
  const service = { _id: professional.serviceId };
  expect(await refusalCode(api.call('DELETE /clients/:id', of(client)))).toBe('clientHasPackage');
  expect(await refusalCode(api.call('DELETE /services/:id', of(service)))).toBe('serviceHasPackages');
  expect(await api.call('GET /users/me/export')).toMatchObject({ packages: [{ sessions: 10, price: 48_000 }] });

  await api.call('DELETE /packages/:id', of(sold));
  await api.call('DELETE /clients/:id', of(client));
  expect([await api.call('GET /packages'), await takenOn('2027-02-01')]).toEqual([[], 0]);
  expect(await refusalCode(book(at('10:00')))).toBe('notFound');
});

it('runs a series of so many sessions past the dates that are left out, at one time on the clock', async () => {
  const { professional, api, book, visits } = await openShop();
  await bookDirect(professional, at('10:00', '2027-03-25'));
  const series = { sessions: 3, weekDays: ['mon' as const, 'thu' as const] };
  const from = at('10:00', '2027-03-22');
  const fits = await api.call('GET /agenda/fit', { query: { from, duration: 60, mode: 'store', ...series } });
  // Easter Monday, the day after the clocks change.
  const skip = fits.filter(({ fit, holiday }) => fit === 'overlapping' || holiday).map((fit) => fit.from);
  expect([fits.length, skip]).toEqual([5, [at('10:00', '2027-03-25'), at('10:00', '2027-03-29')]]);

  expect(await refusalCode(book(from, series))).toBe('overlappingReservation');
  expect((await refusal(book(from, { ...series, weeks: 1 }))).fields).toHaveProperty('sessions');
  await book(from, { ...series, skip });
  expect((await visits()).map((visit) => `${visit.from.slice(5, 10)} ${romeTime(visit.from)}`)).toEqual([
    '03-22 10:00',
    '04-01 10:00',
    '04-05 10:00',
  ]);
});
