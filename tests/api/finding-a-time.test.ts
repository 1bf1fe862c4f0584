import { describe, expect, it } from 'vitest';
import type { QueryOf } from '#contract/client.ts';
import { sandboxTablesIn } from '#server/sandbox/tables.ts';
import { bookAndPay, hold, of } from '#tests/support/bookings.ts';
import {
  addService,
  type Customer,
  hours,
  newCustomer,
  newProfessional,
  type Professional,
} from '#tests/support/people.ts';
import { at, later, romeTime, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

async function mailsTo({ email }: Customer, subject: string) {
  const mailbox = sandboxTablesIn(world.app.db).selectFrom('sandbox.mailbox');
  const mails = await mailbox.select('message').orderBy('position').execute();
  return mails.map(({ message }) => message).filter((mail) => mail.to === email && mail.subject.startsWith(subject));
}

const cancel = ({ api }: Customer, reservation: { _id: string }) =>
  api.call('POST /reservations/:id/cancellation', { ...of(reservation), body: { cancellationReason: 'other' } });

describe('search by day', () => {
  it('counts and pages those who are free that day, and offers starts that can be booked', async () => {
    const form = { coordinates: [13.3615, 38.1157] };
    const [full, ...free] = [
      await newProfessional(world, { form, schedule: { days: hours('09:00', '10:00') } }),
      await newProfessional(world, { form }),
      await newProfessional(world, { form }),
      await newProfessional(world, { form }),
    ];
    const customer = await newCustomer(world);
    await hold(customer, full, at('09:00'));
    const search = (query: QueryOf<'GET /professional-datas/shops'>) =>
      world.visitor.list('GET /professional-datas/shops', { query: { near: '13.3615,38.1157,5', limit: 2, ...query } });

    const pages = await Promise.all([1, 2, 3].map((page) => search({ date: '09/02/2027', page })));
    expect(pages.map(({ total, items }) => [total, items.length])).toEqual([
      [3, 2],
      [3, 1],
      [3, 0],
    ]);
    const results = pages.flatMap(({ items }) => items);
    expect(results.map(({ _id }) => _id)).toEqual(free.map(({ id }) => id).toSorted());
    expect(results[0]).toMatchObject({
      firstSlot: { from: at('09:00'), to: at('10:00'), price: 6000 },
      laterStarts: [at('10:00'), at('11:00'), at('12:00')],
    });
    expect((await search({ date: WEDNESDAY })).total).toBe(4);
    expect((await search({ date: '2027-01-31' })).total).toBe(0);
    await free[1]!.api.call('POST /time-off', { body: { from: at('00:00', WEDNESDAY), to: at('20:00', WEDNESDAY) } });
    expect((await search({ date: TUESDAY, isFull: true })).items).toMatchObject([{ _id: full.id, firstSlot: null }]);
    expect((await search({ date: WEDNESDAY, isFull: true })).total).toBe(0);
    const reopened = { from: at('10:00', WEDNESDAY), to: at('11:00', WEDNESDAY) };
    await free[1]!.api.call('POST /extra-openings', { body: reopened });
    const onWednesday = await search({ date: WEDNESDAY, limit: 10 });
    expect(onWednesday.items.find(({ _id }) => _id === free[1]?.id)?.firstSlot).toMatchObject(reopened);
    expect((await refusal(search({ isFull: true }))).fields).toHaveProperty('date');
    const atHome = await world.visitor.list('GET /professional-datas', {
      query: { near: '13.36,38.11', date: TUESDAY },
    });
    expect(atHome.total).toBe(3);

    await world.setClock(at('10:20', '2027-02-01'));
    const { items } = await search({ limit: 10 });
    expect(items.find(({ _id }) => _id === full.id)?.firstSlot?.from).toBe(at('09:00', '2027-02-02'));
    const soonest = items.find(({ _id }) => _id === free[0]?.id);
    expect(soonest).toMatchObject({ firstSlot: { from: at('11:30', '2027-02-01') }, laterStarts: [] });
    expect((await hold(customer, free[0]!, soonest?.firstSlot?.from)).state).toBe('held');
  });
});

describe('the reminder', () => {
  const remindersTo = (customer: Customer) => mailsTo(customer, 'Promemoria');

  it('comes once, 26 hours before, with the deadline and the QR code', async () => {
    const customer = await newCustomer(world);
    const { qrCode, shortCode } = await bookAndPay(customer, await newProfessional(world));
    await world.setClock(at('07:59', '2027-02-08'));
    expect(await remindersTo(customer)).toEqual([]);

    await world.setClock(at('08:00', '2027-02-08'));
    expect(await remindersTo(customer)).toMatchObject([{ qrText: qrCode }]);
    await world.setClock(at('09:00'));
    const [reminder, ...repeats] = await remindersTo(customer);
    expect(repeats).toEqual([]);
    expect(reminder?.text).toContain('martedì 9 febbraio alle 10:00');
    expect(reminder?.text).toContain('gratis prima di lunedì 8 febbraio alle 10:00');
    expect(reminder?.text).toContain(shortCode);
  });

  it('follows a move, and skips what was cancelled, never paid or only just booked', async () => {
    const professional = await newProfessional(world, { schedule: { allowsSelfMove: true } });
    const [cancels, moves, late] = [await newCustomer(world), await newCustomer(world), await newCustomer(world)];
    const cancelled = await bookAndPay(cancels, professional, at('09:00'));
    const moved = await bookAndPay(moves, professional, at('11:00'));
    const moveTo = (from: string) => moves.api.call('PUT /reservations/:id/dates', { ...of(moved), body: { from } });
    await world.setClock(at('12:00', '2027-02-07'));
    await cancel(cancels, cancelled);
    await moveTo(at('11:00', '2027-02-11'));

    await world.setClock(at('12:00', '2027-02-08'));
    await bookAndPay(late, professional, at('09:00'));
    await hold(late, professional, at('12:00'));
    await world.setClock(at('12:10', '2027-02-08'));
    expect(await Promise.all([cancels, moves, late].map(remindersTo))).toEqual([[], [], []]);

    await world.setClock(at('09:00', '2027-02-10'));
    expect((await remindersTo(moves)).map(({ text }) => text)).toEqual([
      expect.stringContaining('11 febbraio alle 11:00'),
    ]);
    await moveTo(at('11:00', '2027-02-15'));
    await world.setClock(at('09:00', '2027-02-14'));
    expect((await remindersTo(moves))[1]?.text).toContain('15 febbraio alle 11:00');
  });
});

describe('the waiting list', () => {
  const ONE_SLOT = { days: hours('10:00', '11:00'), allowsSelfMove: true };
  const wait = ({ api }: Customer, { serviceId }: Pick<Professional, 'serviceId'>, day = TUESDAY) =>
    api.call('POST /waiting-list', { body: { serviceId, mode: 'store', day } });
  const waitsOf = ({ api }: Customer) => api.call('GET /waiting-list');

  async function lineFor(professional: Professional, length: number) {
    const line = [];
    while (line.length < length) {
      const customer = await newCustomer(world);
      expect((await wait(customer, professional)).position).toBe(line.push(customer));
    }
    return line;
  }

  /** The times that each has been told of so far, once the sweep has run at that minute. */
  async function toldAt(minute: number, line: Customer[]) {
    await world.setClock(later(START, minute));
    const inboxes = await Promise.all(line.map(({ api }) => api.call('GET /notifications')));
    return inboxes.map((inbox) => inbox.flatMap(({ data }) => (data.slot ? romeTime(data.slot.from) : [])).join());
  }

  it('tells one after another, until somebody takes the time', async () => {
    const [owner, professional] = [await newCustomer(world), await newProfessional(world, { schedule: ONE_SLOT })];
    const reservation = await bookAndPay(owner, professional);
    const line = await lineFor(professional, 3);
    const [first, second] = line as [Customer, Customer];
    expect((await wait(first, professional)).position).toBe(1);
    expect(await toldAt(1, line)).toEqual(['', '', '']);

    await cancel(owner, reservation);
    expect(await toldAt(2, line)).toEqual(['10:00', '', '']);
    expect(await waitsOf(first)).toMatchObject([{ day: TUESDAY, freedFrom: at('10:00') }]);
    expect((await mailsTo(first, 'Si è liberato'))[0]?.text).toContain(
      `/#/reservation/anonymous/checkout?professionalId=${professional.id}&serviceId=${professional.serviceId}&mode=store&from=${at('10:00')}`,
    );
    expect(await toldAt(16, line)).toEqual(['10:00', '', '']);
    expect(await toldAt(17, line)).toEqual(['10:00', '10:00', '']);

    const taken = await bookAndPay(second, professional);
    expect(await toldAt(60, line)).toEqual(['10:00', '10:00', '']);
    expect(await Promise.all(line.map(waitsOf))).toMatchObject([
      [{ position: 1, freedFrom: null }],
      [],
      [{ position: 2 }],
    ]);

    await second.api.call('PUT /reservations/:id/dates', { ...of(taken), body: { from: at('10:00', WEDNESDAY) } });
    expect(await toldAt(61, line)).toEqual(['10:00,10:00', '10:00', '']);
  });

  it('hears of a hold that ran out', async () => {
    const professional = await newProfessional(world, { schedule: ONE_SLOT });
    await hold(await newCustomer(world), professional);
    const line = await lineFor(professional, 1);
    expect(await toldAt(29, line)).toEqual(['']);
    expect(await toldAt(31, line)).toEqual(['10:00']);
  });

  it('hears of a time that was free on joining, once it has been taken and freed again', async () => {
    const [other, professional] = [await newCustomer(world), await newProfessional(world, { schedule: ONE_SLOT })];
    const line = await lineFor(professional, 2);
    expect(await toldAt(1, line)).toEqual(['', '']);
    const reservation = await bookAndPay(other, professional);
    expect(await toldAt(2, line)).toEqual(['', '']);
    await cancel(other, reservation);
    expect(await toldAt(3, line)).toEqual(['10:00', '']);
    expect(await toldAt(60, line)).toEqual(['10:00', '10:00']);
  });

  it('refuses and does not offer a day that is closed or over, until an extra opening opens it', async () => {
    const days = ONE_SLOT.days.map((entry) => ({ ...entry, weekDays: entry.weekDays.slice(0, 2) }));
    const [customer, professional] = [await newCustomer(world), await newProfessional(world, { schedule: { days } })];
    const { api, serviceId } = professional;
    const offered = () => world.visitor.call('GET /waiting-list/days', { query: { serviceId, month: '02-2027' } });
    await api.call('POST /time-off', { body: { from: at('00:00'), to: at('00:00', '2027-03-01') } });
    await world.setClock(at('10:00', '2027-02-01'));
    expect(await offered()).toEqual(['2027-02-02', '2027-02-08']);
    expect(await refusalCode(wait(customer, professional, '2027-02-01'))).toBe('tooLateToWait');
    expect(await refusalCode(wait(customer, professional, TUESDAY))).toBe('closedThatDay');
    expect(await refusalCode(wait(customer, professional, '2027-02-03'))).toBe('closedThatDay');

    await api.call('POST /extra-openings', {
      body: { from: at('15:00', '2027-02-03'), to: at('16:00', '2027-02-03') },
    });
    expect(await offered()).toContain('2027-02-03');
    expect((await wait(customer, professional, '2027-02-03')).position).toBe(1);

    await api.call('POST /extra-openings', { body: { from: at('15:00'), to: at('16:00') } });
    expect(await offered()).toContain(TUESDAY);
  });

  it('shares out longer hours: nothing already seen, nothing too short, a different time each', async () => {
    const professional = await newProfessional(world, { schedule: { days: hours('09:00', '10:00') } });
    const needsLonger = await newCustomer(world);
    await wait(needsLonger, { serviceId: (await addService(professional, { duration: 240 }))._id });
    const line = [needsLonger, await newCustomer(world), await newCustomer(world), await newCustomer(world)];
    for (const customer of line.slice(1)) await wait(customer, professional);
    expect(await toldAt(1, line)).toEqual(['', '', '', '']);

    await professional.api.call('POST /extra-openings', { body: { from: at('15:00'), to: at('17:15') } });
    expect(await toldAt(2, line)).toEqual(['', '15:00', '16:15', '']);
    expect(await toldAt(17, line)).toEqual(['', '15:00', '16:15', '15:00']);
    expect(await toldAt(600, line)).toEqual(['', '15:00', '16:15', '15:00']);
  });

  it('refuses what cannot be waited for, and says why', async () => {
    const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
    await bookAndPay(customer, professional);
    expect(await refusalCode(wait(customer, professional))).toBe('alreadyBookedThatDay');
    expect(await refusalCode(wait(customer, professional, '2027-01-31'))).toBe('dayPassed');
    expect(await refusalCode(wait(customer, professional, '2027-12-01'))).toBe('tooFarAhead');
    expect(await refusalCode(wait(professional, professional))).toBe('wrongRole');
    expect((await refusal(wait(customer, professional, '30/02/2027'))).fields).toHaveProperty('day');
    const body = {
      serviceId: professional.serviceId,
      mode: 'home' as const,
      day: WEDNESDAY,
      coordinates: [12.5, 41.9],
    };
    expect((await refusal(customer.api.call('POST /waiting-list', { body }))).fields).toHaveProperty('coordinates');

    for (let date = 10; date < 20; date++) await wait(customer, professional, `${date}/02/2027`);
    expect(await refusalCode(wait(customer, professional, '2027-02-20'))).toBe('tooManyWaits');
    await world.setClock(at('00:00', '2027-02-19'));
    expect(await waitsOf(customer)).toMatchObject([{ day: '2027-02-19' }]);
  });

  it('is in the data export, and ends with leaving or with the account', async () => {
    const professional = await newProfessional(world, { schedule: ONE_SLOT });
    const [leaves, deletes, stays] = (await lineFor(professional, 3)) as [Customer, Customer, Customer];
    expect(await deletes.api.call('GET /users/me/export')).toMatchObject({
      waitingList: [{ serviceName: 'Seduta', day: TUESDAY }],
    });
    const place = of((await waitsOf(leaves))[0]!);
    expect(await refusalCode(stays.api.call('DELETE /waiting-list/:id', place))).toBe('notFound');
    await leaves.api.call('DELETE /waiting-list/:id', place);
    await deletes.api.call('DELETE /users/me');
    expect(await waitsOf(stays)).toMatchObject([{ position: 1 }]);

    await professional.api.call('DELETE /services/:id', { params: { id: professional.serviceId } });
    expect(await waitsOf(stays)).toEqual([]);
  });
});
