import { describe, expect, it } from 'vitest';
import { bookAndPay, bookDirect, eventsOf, freeTimes, of, reread, scan } from '#tests/support/bookings.ts';
import { type Customer, newCustomer, newProfessional, registerProfessional } from '#tests/support/people.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const MONDAY = '2027-02-08';
const STARTS = ['09:00', '10:15', '11:30'].map((time) => at(time, WEDNESDAY));
const OPTIONS = { movingOptions: STARTS.map((from) => ({ from })) };

async function booked() {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  return { customer, professional, reservation: await bookAndPay(customer, professional) };
}

/** What has come since the confirmation. */
const newsOf = async (person: Customer) => (await eventsOf(person)).slice(1);

describe('an open move', () => {
  it('warns both sides once before it lapses, then tells both, and the appointment shows it', async () => {
    const { customer, professional, reservation } = await booked();
    await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
    await world.setClock(at('05:59', MONDAY));
    expect(await newsOf(customer)).toEqual([]);
    await world.setClock(at('06:00', MONDAY));
    await world.setClock(at('07:00', MONDAY));
    await world.setClock(at('10:00'));

    expect(await newsOf(customer)).toEqual(['moveLapsingToUser', 'moveLapsedToUser']);
    expect(await newsOf(professional)).toEqual([
      'moveRequest',
      'moveLapsingToProfessional',
      'moveLapsedToProfessional',
    ]);
    expect(await reread(customer, reservation)).toMatchObject({ state: 'confirmed', moveOutcome: 'lapsed' });
  });

  it('shows a refusal that came with no message, until the next request', async () => {
    const { customer, professional, reservation } = await booked();
    await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
    await professional.api.call('POST /reservations/:id/moveRefusal', of(reservation));
    expect(await reread(customer, reservation)).toMatchObject({ moveOutcome: 'declined', moveMessage: null });
    expect(await customer.api.call('POST /reservations/:id/moveRequest', of(reservation))).toMatchObject({
      moveOutcome: null,
    });
  });

  it('tells the professional once when all three times are taken, and marks the agenda until one is free', async () => {
    const { customer, professional, reservation } = await booked();
    await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
    await professional.api.call('POST /reservations/:id/setMoveOptions', { ...of(reservation), body: OPTIONS });
    async function isMarked() {
      await world.catchUp();
      const day = '2027-02-09';
      const { entries } = await professional.api.call('GET /agenda', { query: { firstDay: day, lastDay: day } });
      return entries[0]?.needsNewOptions;
    }

    const first = await bookDirect(professional, STARTS[0]!);
    await bookDirect(professional, STARTS[1]!);
    expect(await isMarked()).toBe(false);
    await bookDirect(professional, STARTS[2]!);
    expect([await isMarked(), await isMarked()]).toEqual([true, true]);
    expect(await newsOf(professional)).toEqual(['moveRequest', 'moveOptionsTaken']);
    await professional.api.call('POST /reservations/:id/cancellation', of(first));
    expect(await isMarked()).toBe(false);
  });

  it('tells the professional whose proposal lapsed and was refunded', async () => {
    const { customer, professional, reservation } = await booked();
    await professional.api.call('POST /reservations/:id/moveProposal', { ...of(reservation), body: OPTIONS });
    await world.setClock(at('06:00', MONDAY));
    await world.setClock(at('10:00'));
    expect(await newsOf(professional)).toEqual(['proposalLapsingToProfessional', 'proposalLapsed']);
    expect(await newsOf(customer)).toEqual([
      'moveProposal',
      'proposalLapsingToUser',
      'cancellationToUser',
      'refundSucceeded',
    ]);
  });
});

describe('a time that the professional cannot keep', () => {
  it.each([
    [true, false],
    [false, true],
  ])('is blocked on cancelling if asked: %s', async (blockTime, isOnSale) => {
    const { professional, reservation } = await booked();
    const body = { cancellationReason: 'Imprevisto', blockTime };
    await professional.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body });
    expect((await freeTimes(world, professional)).includes('10:00')).toBe(isOnSale);
  });

  it("is not a customer's to block", async () => {
    const { customer, professional, reservation } = await booked();
    const body = { cancellationReason: 'bat', blockTime: true };
    await customer.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body });
    expect(await freeTimes(world, professional)).toContain('10:00');
  });

  it('is blocked when a proposal is accepted, and not if it was withdrawn', async () => {
    const { customer, professional, reservation } = await booked();
    const propose = () =>
      professional.api.call('POST /reservations/:id/moveProposal', {
        ...of(reservation),
        body: { ...OPTIONS, blockTime: true },
      });
    await propose();
    await professional.api.call('DELETE /reservations/:id/moveProposal', of(reservation));
    expect(await professional.api.call('GET /time-off')).toEqual([]);
    await propose();
    await customer.api.call('PUT /reservations/:id/dates', { ...of(reservation), body: { from: STARTS[0]! } });
    expect(await professional.api.call('GET /time-off')).toMatchObject([
      { from: reservation.from, to: reservation.to },
    ]);
  });
});

describe('when the shop moves', () => {
  const NEW_SHOP = { startinAddress: 'Via Nuova 5, 20121 Milano', coordinates: [9.2, 45.47] as [number, number] };

  it('the professional takes some bookings along and leaves others, and those taken are told and may cancel for free', async () => {
    const { customer, professional, reservation: left } = await booked();
    const other = await newCustomer(world);
    const taken = await bookAndPay(other, professional, at('12:00'));
    const direct = await bookDirect(professional, STARTS[0]!);
    const { api } = professional;
    await world.setClock(at('08:00'));
    await api.call('PUT /professionaldatas/me', { body: NEW_SHOP });

    expect((await eventsOf(professional)).at(-1)).toBe('shopMoved');
    expect(await api.call('GET /old-address')).toMatchObject([left, taken, direct].map(({ _id }) => ({ _id })));
    expect(await reread(customer, left)).toMatchObject({ hasOldAddress: true });

    const stranger = await newProfessional(world);
    await stranger.api.call('POST /old-address', { body: { decision: 'relocate', reservationIds: [left._id] } });
    await api.call('POST /old-address', { body: { decision: 'keepAddress', reservationIds: [left._id] } });
    for (const _ of ['once', 'again'])
      await api.call('POST /old-address', {
        body: { decision: 'relocate', reservationIds: [left._id, taken._id, direct._id] },
      });

    expect(await api.call('GET /old-address')).toEqual([]);
    expect(await reread(customer, left)).toMatchObject({ address: left.address, hasOldAddress: false });
    expect(await newsOf(customer)).toEqual(['reminder']);
    expect(await reread(other, taken)).toMatchObject({
      address: NEW_SHOP.startinAddress,
      coordinates: NEW_SHOP.coordinates,
    });
    expect(await newsOf(other)).toEqual(['reminder', 'addressChanged']);
    const body = { cancellationReason: 'bat' };
    expect((await other.api.call('POST /reservations/:id/cancellation', { ...of(taken), body })).refund?.amount).toBe(
      6000,
    );
    // Its place was in doubt within the last 24 hours.
    expect((await customer.api.call('POST /reservations/:id/cancellation', { ...of(left), body })).refund?.amount).toBe(
      6000,
    );
  });

  it('and moves back, nothing is left to settle; when it closes, no booking can follow to the home', async () => {
    const { professional, reservation } = await booked();
    const { api } = professional;
    const { startinAddress, coordinates } = await api.call('GET /professionaldatas/me');
    await api.call('PUT /professionaldatas/me', { body: NEW_SHOP });
    await api.call('PUT /professionaldatas/me', { body: { startinAddress, coordinates } });
    expect(await api.call('GET /old-address')).toEqual([]);

    await api.call('PUT /professionaldatas/me', { body: { doesServiceInStore: false } });
    expect(await api.call('GET /old-address')).toHaveLength(1);
    const body = { decision: 'relocate' as const, reservationIds: [reservation._id] };
    expect(await refusalCode(api.call('POST /old-address', { body }))).toBe('noShop');
  });
});

describe('a no-show', () => {
  it('is contested, which the professional hears, and withdrawn, which the customer hears', async () => {
    const { customer, professional, reservation } = await booked();
    await world.setClock(at('10:20'));
    await professional.api.call('POST /reservations/:id/noShow', of(reservation));
    await customer.api.call('POST /reservations/:id/noShowContest', {
      ...of(reservation),
      body: { text: 'Ero in sala' },
    });
    expect(await newsOf(professional)).toEqual(['noShowContested']);
    expect(await professional.api.call('DELETE /reservations/:id/noShow', of(reservation))).toMatchObject({
      state: 'confirmed',
      contestedAt: null,
    });
    await world.catchUp();
    expect(await newsOf(customer)).toEqual(['noShow', 'noShowWithdrawn', 'caseEscalated']);
    expect(await refusalCode(bookDirect(professional, at('10:30')))).toBe('overlappingReservation');
  });

  it('leaves its time to a walk-in, and a customer who then turns up is still validated', async () => {
    const { professional, reservation } = await booked();
    await world.setClock(at('10:20'));
    await professional.api.call('POST /reservations/:id/noShow', of(reservation));
    await bookDirect(professional, at('10:30'));
    expect(await scan(professional, reservation)).toMatchObject({ performedStatus: 'performed' });
    expect(await refusalCode(bookDirect(professional, at('09:30')))).toBe('overlappingReservation');
  });

  it('can be marked at any time on a direct booking, and for 7 days on a paid one', async () => {
    const { professional, reservation } = await booked();
    const direct = await bookDirect(professional, at('12:00'));
    await world.setClock(later(direct.from, 20 * 24 * 60));
    expect(await professional.api.call('POST /reservations/:id/noShow', of(direct))).toMatchObject({ state: 'noShow' });
    expect(await refusalCode(professional.api.call('POST /reservations/:id/noShow', of(reservation)))).toBe(
      'tooLateToValidate',
    );
  });
});

it('tells the customer of a refund that fails after it was announced as made', async () => {
  const { customer, reservation } = await booked();
  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(reservation),
    body: { cancellationReason: 'bat' },
  });
  await world.catchUp();
  const refund = world.app.db
    .selectFrom('refunds')
    .select('stripeRefundId')
    .where('reservationId', '=', reservation._id);
  await world.stripe.settleRefund((await refund.executeTakeFirstOrThrow()).stripeRefundId!, 'failed');
  expect(await newsOf(customer)).toEqual(['cancellationToUser', 'refundSucceeded', 'refundFailed']);
});

it('does not speak of a payment when enabling payments fails', async () => {
  const { api, userId } = await registerProfessional(world);
  await world.stripe.faults({ api: [{ fault: 'unreachable' }] });
  const { status, message } = await refusal(api.call('POST /users/:userId/payments/activate', { params: { userId } }));
  expect([status, message]).toEqual([503, expect.stringContaining('Stripe non risponde')]);
});
