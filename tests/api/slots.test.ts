import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '#tests/fixtures/slots.json' with { type: 'json' };
import { bookAndPay, freeStarts, freeTimes, hold, of } from '#tests/support/bookings.ts';
import { addService, hours, newCustomer, newProfessional } from '#tests/support/people.ts';
import { at, everyQuarterHour, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const withBookings = cases.filter(({ booked, cancelled }) => booked.length + cancelled.length > 0);

describe('the starts of a day', () => {
  // Only the database knows which reservations count. The whole table runs in src/domain/day-starts.test.ts.
  it.each(withBookings)(
    '$name',
    async ({ day, hours: windows, duration, cooldown, booked, cancelled, runsOfStarts }) => {
      await world.setClock(later(at('00:00', day), -3 * 24 * 60));
      const customer = await newCustomer(world);
      const professional = await newProfessional(world, {
        schedule: { days: hours(...(windows.flat() as [string, string])), cooldownPeriod: cooldown },
        service: { duration },
      });
      for (const booking of [...booked, ...cancelled]) {
        const [time, minutes] = booking as [string, number];
        const { _id: serviceId } = await addService(professional, { duration: minutes });
        const reservation = await hold(customer, professional, at(time, day), { serviceId });
        if (cancelled.length > 0) await customer.api.call('POST /reservations/:id/cancellation', of(reservation));
      }
      const expected = runsOfStarts.flatMap(([first = '', last = '']) => everyQuarterHour(first, last));
      expect(await freeStarts(world, professional, day)).toEqual(expected);
    },
  );

  it("uses each day's own offset, not today's", async () => {
    await world.setClock(at('12:00', '2027-10-01'));
    const professional = await newProfessional(world);
    expect((await freeStarts(world, professional, '2027-10-26'))[0]).toBe('2027-10-26T07:00:00.000Z');
    expect((await freeStarts(world, professional, '2027-11-02'))[0]).toBe('2027-11-02T08:00:00.000Z');
  });

  it('steps in real minutes through both clock changes', async () => {
    const professional = await newProfessional(world, {
      schedule: { days: hours('01:00', '04:00'), horizonDays: 365 },
    });
    expect(await freeStarts(world, professional, '2027-03-28')).toEqual(
      everyQuarterHour('2027-03-28T00:00Z', '2027-03-28T01:00Z'),
    );
    expect(await freeStarts(world, professional, '2027-10-31')).toEqual(
      everyQuarterHour('2027-10-30T23:00Z', '2027-10-31T02:00Z'),
    );
  });

  it('keeps the cooldown on both sides of a booking', async () => {
    const professional = await newProfessional(world, { schedule: { cooldownPeriod: 30 }, service: { duration: 30 } });
    const { _id: serviceId } = await addService(professional, { duration: 60 });
    await hold(await newCustomer(world), professional, at('10:30'), { serviceId });
    expect(await freeTimes(world, professional)).toEqual(['09:00', '09:15', '09:30', '12:00', '12:15', '12:30']);
  });

  it('files a booking that ends at midnight under its own day, and carries its cooldown into the next', async () => {
    const professional = await newProfessional(world, {
      schedule: { days: hours('00:00', '00:00', '22:00', '24:00') },
    });
    expect(await freeTimes(world, professional)).toEqual(['22:00', '22:15', '22:30', '22:45', '23:00']);

    const customer = await newCustomer(world);
    await bookAndPay(customer, professional, at('23:00'));
    const entriesOn = async (day: string) =>
      (await professional.api.call('GET /agenda', { query: { firstDay: day, lastDay: day } })).entries.length;
    expect([await entriesOn(TUESDAY), await entriesOn(WEDNESDAY)]).toEqual([1, 0]);
    expect(await customer.api.call('GET /reservations/days')).toEqual([TUESDAY]);

    const body = { days: hours('00:00', '01:30', '22:00', '24:00') };
    await professional.api.call('PUT /schedulations/:id', { params: { id: professional.id }, body });
    expect(await freeTimes(world, professional, WEDNESDAY)).toEqual(expect.not.arrayContaining(['00:00']));
    expect((await freeTimes(world, professional, WEDNESDAY))[0]).toBe('00:15');
  });

  it('offers nothing within the notice or beyond the horizon', async () => {
    const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
    await world.setClock(at('10:01'));
    expect((await freeTimes(world, professional))[0]).toBe('11:15');
    expect(await refusalCode(hold(customer, professional, at('11:00')))).toBe('tooSoon');
    expect(await refusalCode(hold(customer, professional, at('10:00', '2027-08-09')))).toBe('tooFarAhead');
  });
});

it("lists a month's days that still have a start", async () => {
  const days = [{ ...hours('09:00', '10:00')[0]!, weekDays: ['tue' as const] }];
  const professional = await newProfessional(world, { schedule: { days } });
  await hold(await newCustomer(world), professional, at('09:00'));
  const month = await world.visitor.call('GET /reservations/professional/:id/month/:month', {
    params: { id: professional.id, month: '02-2027' },
    query: { serviceId: professional.serviceId, mode: 'store' },
  });
  expect(month).toEqual(['2027-02-02', '2027-02-16', '2027-02-23']);
});

describe('booking checks what the list checks', () => {
  it('tells an overlap from a start off the grid', async () => {
    const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
    await hold(await newCustomer(world), professional, at('10:00'));
    expect(await refusal(hold(customer, professional, at('11:00')))).toMatchObject({
      status: 409,
      code: 'overlappingReservation',
    });
    expect(await refusal(hold(customer, professional, at('11:20')))).toMatchObject({ status: 400, code: 'offGrid' });
    expect((await hold(customer, professional, at('11:15'))).to).toBe(at('12:15'));
  });

  it('accepts every listed start and no other', async () => {
    const quarters = (min: number, max: number) => fc.integer({ min, max }).map((count) => count * 15);
    const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
    const situation = fc.record({
      day: fc.constantFrom(TUESDAY, '2027-03-28', '2027-10-31'),
      opens: quarters(0, 8),
      closes: quarters(16, 22),
      duration: quarters(2, 5),
      cooldownPeriod: quarters(1, 4),
      taken: fc.nat(),
    });
    const property = fc.asyncProperty(situation, async ({ day, opens, closes, duration, cooldownPeriod, taken }) => {
      const schedule = { days: hours(clock(opens), clock(closes)), cooldownPeriod, horizonDays: 365 };
      const professional = await newProfessional(world, { schedule, service: { duration } });
      const customer = await newCustomer(world);
      const empty = await freeStarts(world, professional, day);
      if (empty.length > 0) await hold(await newCustomer(world), professional, empty[taken % empty.length]);

      const listed = await freeStarts(world, professional, day);
      const accepted = [];
      for (const from of everyQuarterHour(later(at('00:00', day), -30), at('06:00', day))) {
        const reservation = await hold(customer, professional, from).catch(({ status }) => {
          expect(status).toBe(409);
        });
        if (!reservation) continue;
        accepted.push(from);
        await customer.api.call('POST /reservations/:id/cancellation', of(reservation));
      }
      expect(accepted).toEqual(listed);
    });
    await fc.assert(property, { seed: 2027, numRuns: 6 });
  });
});
