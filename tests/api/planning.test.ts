import { describe, expect, it } from 'vitest';
import { bookAndPay, bookDirect, eventsOf, freeTimes, hold, of, paymentsFor, scan } from '#tests/support/bookings.ts';
import { hours, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, romeTime, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const fitsOf = async ({ api }: Professional, from: string, more = {}) =>
  (await api.call('GET /agenda/fit', { query: { from, duration: 60, mode: 'store', ...more } })).map(({ fit }) => fit);

describe('a direct booking', () => {
  it('takes its time off the marketplace, costs no commission and is done without a code', async () => {
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    const booked = await bookDirect(professional, at('10:00'));
    expect(booked).toMatchObject({
      origin: 'direct',
      state: 'confirmed',
      to: at('11:00'),
      buyerId: null,
      buyer: { firstName: 'Prova Telefono' },
      performedService: { price: 6000, commissionAmount: 0, isPayed: false },
    });
    expect(await freeTimes(world, professional)).toEqual(['11:15', '11:30', '11:45', '12:00']);
    expect(await refusalCode(hold(customer, professional, at('10:30')))).toBe('overlappingReservation');

    const markDone = () =>
      professional.api.call('PUT /performed-services/:id', {
        params: { id: booked.performedServiceId },
        body: { performedStatus: 'performed' },
      });
    expect(await refusalCode(markDone())).toBe('tooEarlyToValidate');
    await world.setClock(at('11:00'));
    expect(await markDone()).toMatchObject({ performedStatus: 'performed', paymentStatus: 'paid' });
    const review = { performedServiceId: booked.performedServiceId, rating: 5, review: 'Bene' };
    expect(await refusalCode(customer.api.call('POST /reviews', { body: review }))).toBe('notFound');
    expect(await paymentsFor(world, booked)).toEqual([]);
    expect(await eventsOf(professional)).toEqual([]);
  });

  it('can be corrected and reopened, and the takings follow; a paid booking cannot', async () => {
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    const { api } = professional;
    const [booked, paid] = [
      await bookDirect(professional, at('09:00')),
      await bookAndPay(customer, professional, at('11:00')),
    ];
    const amend = (reservation: typeof paid, price: number) =>
      api.call('PUT /reservations/:id/direct', { ...of(reservation), body: { price, additionalInfo: 'Sconto amico' } });
    const reopen = (reservation: typeof paid) => api.call('POST /reservations/:id/reopening', of(reservation));
    const takings = async () =>
      (await api.call('GET /sales', { query: { from: at('09:00'), to: at('10:00') } })).map(({ gross }) => gross);

    await world.setClock(at('10:00'));
    await scan(professional, booked);
    expect(await amend(booked, 4550)).toMatchObject({
      state: 'performed',
      total: 4550,
      additionalInfo: 'Sconto amico',
    });
    expect(await takings()).toEqual([4550]);
    expect(await refusal(amend(booked, 45.5))).toMatchObject({ status: 400 });
    expect(await reopen(booked)).toMatchObject({ state: 'confirmed', performedService: { timestamp: null } });
    expect(await takings()).toEqual([]);

    await scan(professional, await customer.api.call('GET /reservations/:id', of(paid)));
    expect([await refusalCode(amend(paid, 4550)), await refusalCode(reopen(paid))]).toEqual([
      'notAllowed',
      'notAllowed',
    ]);
  });

  it('may fall outside the hours or inside a cooldown, but never overlaps, past midnight either', async () => {
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    await hold(customer, professional, at('10:00'));
    await bookDirect(professional, at('00:15', WEDNESDAY));
    const fits = await Promise.all(
      ['10:45', '11:00', '11:15', '12:30', '23:30'].map((time) => fitsOf(professional, at(time))),
    );
    expect(fits.flat()).toEqual(['overlapping', 'tooClose', 'free', 'outsideHours', 'overlapping']);

    for (const time of ['10:45', '23:30'])
      expect(await refusal(bookDirect(professional, at(time)))).toMatchObject({
        status: 409,
        code: 'overlappingReservation',
      });
    expect(await refusalCode(bookDirect(professional, at('15:10')))).toBe('offGrid');
    await bookDirect(professional, at('11:00'));
    const evening = await bookDirect(professional, at('20:00'));

    const move = (time: string) =>
      professional.api.call('PUT /reservations/:id/dates', { ...of(evening), body: { from: at(time) } });
    expect(await refusalCode(move('23:30'))).toBe('overlappingReservation');
    expect(await move('20:30')).toMatchObject({ from: at('20:30'), to: at('21:30') });
  });

  it('and a customer who ask for one hour at once get one booking between them', async () => {
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    const outcomes = await Promise.allSettled([
      bookDirect(professional, at('10:00')),
      hold(customer, professional, at('10:15')),
      bookDirect(professional, at('10:30')),
    ]);
    expect(outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason.code : []))).toEqual([
      'overlappingReservation',
      'overlappingReservation',
    ]);
  });

  it("finds a client by name however it is typed, and takes nothing of another professional's", async () => {
    const [professional, other] = await Promise.all([newProfessional(world), newProfessional(world)]);
    const first = await bookDirect(professional, at('09:00'), {
      clientName: 'Niccolò Prova',
      clientPhone: '333 123 4567',
    });
    const again = await bookDirect(professional, at('10:00'), { clientName: ' NICCOLO  prova' });
    const namesake = await bookDirect(professional, at('11:00'), {
      clientName: 'Niccolò Prova',
      clientPhone: '3477654321',
    });
    expect(again).toMatchObject({ clientId: first.clientId, buyer: { phoneNumber: '+393331234567' } });
    expect(namesake.clientId).not.toBe(first.clientId);

    expect((await refusal(bookDirect(professional, at('12:00'), { clientName: ' ' }))).fields).toEqual({
      clientName: 'Campo obbligatorio',
    });
    expect(await refusalCode(bookDirect(other, at('09:00'), { clientId: first.clientId }))).toBe('notFound');
    expect(await refusalCode(bookDirect(other, at('09:00'), { serviceId: professional.serviceId }))).toBe('notFound');
  });

  it('adds a namesake as a second client, changes no phone, and never guesses between two', async () => {
    const professional = await newProfessional(world);
    const luca = (time: string, more = {}) => bookDirect(professional, at(time), { clientName: 'Luca Verdi', ...more });
    const first = await luca('09:00');
    const second = await luca('10:00', { clientPhone: '333 123 4567' });
    const third = await luca('11:00', { isNewClient: true });
    const clients = await professional.api.call('GET /clients');
    expect(Object.fromEntries(clients.map(({ _id, phoneNumber }) => [_id, phoneNumber]))).toEqual({
      [first.clientId!]: null,
      [second.clientId!]: '+393331234567',
      [third.clientId!]: null,
    });
    expect(clients).toHaveLength(3);
    expect((await luca('12:00', { clientPhone: '+39 3331234567' })).clientId).toBe(second.clientId);
    expect((await refusal(luca('13:00'))).fields.clientName).toContain('più clienti con questo nome');
    expect((await refusal(luca('13:00', { clientName: '333 1234567' }))).fields.clientName).toContain('telefono');
  });

  it('is told of holidays, even by one who works on them, of time off and of the past', async () => {
    const { api } = await newProfessional(world, { schedule: { closesOnHolidays: false } });
    await api.call('POST /time-off', { body: { from: at('10:45', '2027-04-05'), to: at('12:00', '2027-04-05') } });
    await world.setClock(at('11:00', '2027-03-22'));
    const query = { from: at('10:00', '2027-03-22'), duration: 60, mode: 'store', weeks: 4 } as const;
    expect(await api.call('GET /agenda/fit', { query })).toMatchObject([
      { fit: 'free', holiday: null, isTimeOff: false, isPast: true },
      { fit: 'free', holiday: expect.stringContaining('Angelo'), isTimeOff: false, isPast: false },
      { fit: 'outsideHours', holiday: null, isTimeOff: true, isPast: false },
      { fit: 'free', holiday: null, isTimeOff: false, isPast: false },
    ]);
  });

  it('repeats weekly by the clock, reports conflicts, and is saved whole or not at all', async () => {
    const professional = await newProfessional(world);
    const tuesdays = ['2027-03-16', '2027-03-23', '2027-03-30', '2027-04-06', '2027-04-13'];
    const [first, second, third, fourth, fifth] = tuesdays.map((day) => at('10:00', day)) as [string, ...string[]];
    const taken = await bookDirect(professional, at('10:30', '2027-03-23'));
    await professional.api.call('POST /time-off', {
      body: { from: at('00:00', '2027-04-13'), to: at('00:00', '2027-04-14') },
    });
    const live = async () =>
      (await professional.api.call('GET /reservations')).filter(
        ({ _id, isCancelled }) => _id !== taken._id && !isCancelled,
      );

    expect(await fitsOf(professional, first, { weeks: 5 })).toEqual([
      'free',
      'overlapping',
      'free',
      'free',
      'outsideHours',
    ]);
    expect(await refusalCode(bookDirect(professional, first, { weeks: 5 }))).toBe('overlappingReservation');
    expect(await live()).toEqual([]);

    await bookDirect(professional, first, { weeks: 5, skip: [second!] });
    const series = await live();
    expect(series.map(({ from }) => from)).toEqual([first, third, fourth, fifth]);
    const after = async (reservation: typeof taken) =>
      (await professional.api.call('GET /reservations/:id/series', of(reservation))).map(({ from }) => from);
    expect([await after(series[1]!), await after(taken)]).toEqual([[fourth, fifth], []]);
    await professional.api.call('POST /reservations/:id/seriesCancellation', of(series[2]!));
    expect((await live()).map(({ from }) => from)).toEqual([first, third]);
    expect(await after(series[0]!)).toEqual([third]);
    expect(await refusalCode(professional.api.call('POST /reservations/:id/seriesCancellation', of(taken)))).toBe(
      'notAllowed',
    );
  });
});

describe('time off', () => {
  it('closes part of a day and the days after it, and lists the reservations, which stay', async () => {
    await world.setClock(at('08:00', '2027-08-01'));
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    const booked = await bookAndPay(customer, professional, at('10:00', '2027-08-12'));
    await bookDirect(professional, at('10:00', '2027-08-24'));
    const body = { from: at('11:00', '2027-08-11'), to: at('00:00', '2027-08-24') };
    expect(await professional.api.call('GET /time-off/affected', { query: body })).toMatchObject([{ _id: booked._id }]);

    const [saved] = await Promise.all([1, 2].map(() => professional.api.call('POST /time-off', { body })));
    expect(saved!.affected).toMatchObject([{ _id: booked._id, state: 'confirmed' }]);
    expect(await professional.api.call('GET /time-off')).toEqual([saved]);
    expect(await freeTimes(world, professional, '2027-08-11')).toEqual(['09:00', '09:15', '09:30', '09:45', '10:00']);
    const days = await world.visitor.call('GET /reservations/professional/:id/month/:month', {
      params: { id: professional.id, month: '08-2027' },
      query: { serviceId: professional.serviceId },
    });
    expect(days[days.indexOf('2027-08-11') + 1]).toBe('2027-08-24');
    expect(await refusalCode(hold(customer, professional, at('10:15', '2027-08-11')))).toBe('outsideHours');

    const other = await newProfessional(world);
    expect(await refusalCode(other.api.call('DELETE /time-off/:id', of(saved!)))).toBe('notFound');
    await professional.api.call('DELETE /time-off/:id', of(saved!));
    expect(await freeTimes(world, professional, '2027-08-11')).toHaveLength(13);
  });

  it('gives way to an extra opening inside it, until it is saved again', async () => {
    const [professional, customer] = await Promise.all([newProfessional(world), newCustomer(world)]);
    const { api } = professional;
    const close = () => api.call('POST /time-off', { body: { from: at('00:00'), to: at('00:00', WEDNESDAY) } });
    const open = () => api.call('POST /extra-openings', { body: { from: at('10:00'), to: at('11:15') } });
    await close();
    await open();
    expect(await freeTimes(world, professional)).toEqual(['10:00', '10:15']);
    await close();
    expect(await freeTimes(world, professional)).toEqual([]);
    await open();
    const booked = await bookAndPay(customer, professional, at('10:00'));
    expect(await api.call('GET /time-off')).toMatchObject([{ affected: [] }]);
    expect(await api.call('GET /extra-openings')).toHaveLength(1);

    const body = { cancellationReason: 'Influenza', blockTime: true };
    await api.call('POST /reservations/:id/cancellation', { ...of(booked), body });
    expect(await freeTimes(world, professional)).toEqual([]);
  });

  it('names what is wrong with a period', async () => {
    const { api } = await newProfessional(world);
    const fault = async (route: 'POST /time-off' | 'POST /extra-openings', from: string, to: string) =>
      (await refusal(api.call(route, { body: { from, to } }))).fields.to;
    expect(await fault('POST /time-off', at('11:00'), at('11:00'))).toBe("La fine deve venire dopo l'inizio");
    expect(await fault('POST /time-off', at('09:00', '2026-02-09'), at('11:00', '2026-02-09'))).toBe(
      'Questa data è già passata',
    );
    expect(await fault('POST /time-off', at('09:00'), at('09:00', '2029-02-09'))).toContain('366 giorni');
    expect(await fault('POST /extra-openings', at('22:00'), at('01:00', WEDNESDAY))).toContain('mezzanotte');
  });
});

it('an extra opening is bookable on a closed holiday and on each day it repeats, but not during later time off', async () => {
  const professional = await newProfessional(world, { schedule: { closesOnHolidays: true } });
  const [easter, monday] = ['2027-03-28', '2027-03-29'];
  expect(await freeTimes(world, professional, monday)).toEqual([]);
  await professional.api.call('POST /extra-openings', {
    body: { from: at('22:45', '2027-03-27'), to: at('00:00', easter), lastDay: monday },
  });
  for (const day of [easter, monday]) expect(await freeTimes(world, professional, day)).toEqual(['22:45', '23:00']);

  await professional.api.call('POST /time-off', { body: { from: at('22:00', easter), to: at('23:00', easter) } });
  expect(await freeTimes(world, professional, easter)).toEqual(['23:00']);
  const openings = await professional.api.call('GET /extra-openings');
  await professional.api.call('DELETE /extra-openings/:id', of(openings[2]!));
  expect(await freeTimes(world, professional, monday)).toEqual([]);
});

it('with travel on, a home visit 30 km away waits for the journey, in the list and on booking', async () => {
  const [professional, customer] = await Promise.all([
    newProfessional(world, { form: { range: 50 }, schedule: { days: hours('09:00', '14:00') } }),
    newCustomer(world),
  ]);
  const far = { mode: 'home' as const, address: 'Via Roma 1, Cantù', coordinates: [9.19, 45.734] };
  const firstAt = async (near: number[]) => {
    const [slot] = await world.visitor.call('GET /reservations/professional/:id/day/:day', {
      params: { id: professional.id, day: TUESDAY },
      query: { serviceId: professional.serviceId, mode: 'home', near: near.join(',') },
    });
    return slot && romeTime(slot.from);
  };
  const travelBy = (travelMode: 'car' | 'bike' | 'foot') =>
    professional.api.call('PUT /schedulations/:id', { params: { id: professional.id }, body: { travelMode } });
  await bookDirect(professional, at('09:00'));
  expect(await firstAt(far.coordinates)).toBe('10:15');

  // 39 km of streets: 160 minutes by bike; by car 8 to park, 15 in town and 41 beyond.
  await travelBy('bike');
  expect(await firstAt(far.coordinates)).toBe('12:45');
  await travelBy('foot');
  expect(await firstAt(far.coordinates)).toBeUndefined();
  await travelBy('car');
  expect(await firstAt(far.coordinates)).toBe('11:15');
  expect(await firstAt([9.191, 45.465])).toBe('10:15');

  expect(await refusalCode(hold(customer, professional, at('11:00'), far))).toBe('overlappingReservation');
  await hold(customer, professional, at('11:15'), far);
  // Nor is there time to be back in the shop before it closes.
  expect(await freeTimes(world, professional)).toEqual([]);
  expect(await fitsOf(professional, at('12:45'))).toEqual(['tooClose']);
});
