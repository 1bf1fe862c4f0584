import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  previewSuspension,
  reinstateAccount,
  setSuspended,
  suspendAccount,
} from '#server/features/operator/suspension.ts';
import { transact } from '#server/transaction.ts';
import { bookAndPay, bookDirect, cardPageOf, eventsOf, hold, reread } from '#tests/support/bookings.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { movable, NEXT_WEEK } from '#tests/support/moves.ts';
import { giveCoupon, hours, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const DAY = { from: at('00:00'), to: at('00:00', WEDNESDAY) };
const MESSAGE = 'Ho la febbre';

async function practice(schedule = {}) {
  const professional = await newProfessional(world, { schedule: { days: hours('09:00', '19:00'), ...schedule } });
  const visit = async (from: string) =>
    movable(await newCustomer(world, { phoneNumber: '333 1234567' }), professional, from);
  const plan = (query = DAY) => professional.api.call('GET /time-off/plan', { query });
  const close = (decision: 'propose' | 'refund', { version }: { version: string }, period = DAY) =>
    professional.api.call('POST /time-off/closure', { body: { ...period, decision, version, message: MESSAGE } });
  return { professional, visit, plan, close };
}

const timeOffOf = ({ api }: Professional) => api.call('GET /time-off');
const cardPages = ({ _id }: { _id: string }) =>
  world.app.db.selectFrom('checkouts').select('status').where('reservationId', '=', _id).execute();

/** Until the answer is called, the database refuses to cancel this reservation. */
async function breakCancelling({ _id }: { _id: string }) {
  const check = sql`check (id <> ${sql.lit(_id)} or state <> 'cancelled') not valid`;
  await sql`alter table reservations add constraint broken ${check}`.execute(world.app.db);
  async function mend() {
    await sql`alter table reservations drop constraint if exists broken`.execute(world.app.db);
  }
  onTestFinished(mend);
  return mend;
}

describe('a sick day', () => {
  it('deals with every kind of booking as the plan said, and a repeat does nothing more', async () => {
    const { professional, visit, plan, close } = await practice();
    const [started, plain, asked, proposed] = [
      await visit(at('09:00')),
      await visit(at('10:15')),
      await visit(at('11:30')),
      await visit(at('12:45')),
    ];
    const untouched = await visit(at('10:15', WEDNESDAY));
    const direct = await bookDirect(professional, at('15:00'), { clientPhone: '333 7654321' });
    await world.setClock(at('09:05'));
    await asked.ask();
    await proposed.propose();
    const buyer = await newCustomer(world);
    const held = await hold(buyer, professional, at('17:00'));
    await cardPageOf(buyer, held);

    const shown = await plan();
    expect(shown.bookings).toMatchObject([
      { kind: 'started', refund: 0, options: [], buyer: { phoneNumber: '+393331234567' } },
      { kind: 'paid', refund: 6000 },
      { kind: 'paid', refund: 6000, moveState: 'requested' },
      { kind: 'proposed', refund: 6000, options: NEXT_WEEK },
      { kind: 'direct', refund: 0, buyer: { phoneNumber: '+393337654321' } },
      { kind: 'held', refund: 0, buyer: { firstName: '', lastName: '', phoneNumber: null } },
    ]);
    expect(await timeOffOf(professional)).toEqual([]);
    const answers = await Promise.all([close('propose', shown), close('propose', shown)]);
    expect(answers).toContainEqual(shown);
    expect(await timeOffOf(professional)).toMatchObject([DAY]);

    for (const [index, each] of [plain, asked].entries()) {
      expect(await each.read()).toMatchObject({
        moveState: 'proposed',
        moveMessage: MESSAGE,
        movingOptions: shown.bookings[index + 1]!.options.map((from) => ({ from, isFree: true })),
      });
    }
    expect((await mailIn(world.url, plain.customer.email, /va spostato/)).html).toContain(MESSAGE);
    for (const { customer } of [plain, asked, proposed])
      expect((await eventsOf(customer)).filter((event) => event === 'moveProposal')).toHaveLength(1);
    for (const { read } of [started, untouched])
      expect(await read()).toMatchObject({ state: 'confirmed', moveState: 'none' });
    expect((await reread(professional, direct)).state).toBe('confirmed');
    expect(await reread(buyer, held)).toMatchObject({ state: 'expired', cancellationReason: 'noLongerAvailable' });
    expect(await cardPages(held)).toEqual([{ status: 'expired' }]);

    await plain.take(shown.bookings[1]!.options[0]);
    expect(await asked.take(shown.bookings[2]!.options[0])).toMatchObject({
      freeCancellationLost: false,
      movingHistory: [{ kind: 'professional' }],
    });
  });

  it('refunds everybody, all or nothing, and only as they were listed', async () => {
    const { professional, visit, plan, close } = await practice();
    const first = await visit(at('10:00'));
    await first.propose();
    const stale = await plan();
    const second = await visit(at('12:00'));
    expect(await refusalCode(close('refund', stale))).toBe('closureChanged');

    const shown = await plan();
    const mend = await breakCancelling(second.reservation);
    expect((await refusal(close('refund', shown))).status).toBe(500);
    expect(await first.read()).toMatchObject({ state: 'confirmed', refund: null });
    expect(await timeOffOf(professional)).toEqual([]);

    await mend();
    await close('refund', shown);
    expect((await close('refund', shown)).bookings).toEqual([]);
    await world.catchUp();
    for (const { read } of [first, second])
      expect(await read()).toMatchObject({
        cancellationReason: MESSAGE,
        refund: { amount: 6000, status: 'Succeeded' },
      });
  });

  it('refunds those for whom there are not three times, also in time that was closed before', async () => {
    const { professional, visit, plan, close } = await practice({ horizonDays: 9 });
    const { read } = await visit(at('10:00'));
    expect((await professional.api.call('POST /time-off', { body: DAY })).affected).toHaveLength(1);
    const shown = await plan();
    expect(shown.bookings).toMatchObject([{ kind: 'paid', options: [], refund: 6000 }]);
    await close('propose', shown);
    expect(await read()).toMatchObject({ state: 'cancelled', refund: { amount: 6000 } });
    expect(await timeOffOf(professional)).toHaveLength(1);
  });

  it('replaces the times on offer that a second day closes, and keeps the others', async () => {
    const { visit, plan, close } = await practice();
    const { read, take, customer } = await visit(at('10:00'));
    await close('propose', await plan());
    const nextDay = { from: DAY.to, to: at('00:00', '2027-02-11') };
    const shown = await plan(nextDay);
    const options = ['11', '12', '13'].map((day) => at('10:00', `2027-02-${day}`));
    expect(shown).toMatchObject({ bookings: [], offers: [{ options }] });
    await close('propose', shown, nextDay);
    expect((await read()).movingOptions).toEqual(options.map((from) => ({ from, isFree: true })));
    expect(await refusalCode(take(at('10:00', WEDNESDAY)))).toBe('notAnOption');
    expect(await eventsOf(customer)).toEqual(['confirmationToUser', 'moveProposal', 'moveProposal']);
  });

  it('names the field that is wrong', async () => {
    const { professional, plan } = await practice();
    expect((await refusal(plan({ from: DAY.to, to: DAY.from }))).fields).toHaveProperty('to');
    const body = { ...DAY, decision: 'refund' as const, message: ' ', version: (await plan()).version };
    expect((await refusal(professional.api.call('POST /time-off/closure', { body }))).fields).toHaveProperty('message');
  });
});

describe('a suspension', () => {
  const operator = { name: 'test' };

  it("cancels and refunds a professional's visits ahead, as foretold, and lifting it brings none back", async () => {
    const { professional, visit } = await practice({ days: hours('09:00', '10:00') });
    const [begun, ahead] = [await visit(at('09:00', '2027-02-08')), await visit(at('09:00', WEDNESDAY))];
    const [saver, waiter] = [await newCustomer(world), await newCustomer(world)];
    const couponId = await giveCoupon(world, saver);
    const discounted = await bookAndPay(saver, professional, at('09:00'), { couponId });
    const direct = await bookDirect(professional, at('15:00'));
    const { serviceId } = professional;
    await waiter.api.call('POST /waiting-list', { body: { serviceId, mode: 'store', day: '09-02-2027' } });
    await world.setClock(at('09:30', '2027-02-08'));
    const held = await hold(saver, professional, NEXT_WEEK[0]);
    await cardPageOf(saver, held);

    expect(await previewSuspension(world.app, professional.email)).toEqual({
      id: professional.userId,
      visitsToCancel: 2,
      amountToRefund: 11_400,
      holdsToEnd: 1,
      directBookings: 1,
    });
    expect(await suspendAccount(world.app, operator, professional.email)).toMatchObject({
      cancelledVisits: 2,
      refundedAmount: 11_400,
    });
    expect((await reread(saver, held)).state).toBe('expired');
    expect(await cardPages(held)).toEqual([{ status: 'expired' }]);
    await world.setClock(at('08:00', TUESDAY));
    expect(await eventsOf(ahead.customer)).toEqual(['confirmationToUser', 'cancellationToUser', 'refundSucceeded']);
    expect(await eventsOf(waiter)).toEqual([]);
    expect(await saver.api.call('GET /coupons', { query: { isRedeem: false } })).toHaveLength(1);

    await reinstateAccount(world.app, operator, professional.email);
    expect(await reread(saver, discounted)).toMatchObject({
      cancellationReason: 'professionalUnavailable',
      performedService: { cancellationBy: 'operator' },
      refund: { amount: 5400, status: 'Succeeded' },
    });
    expect((await begun.read()).state).toBe('confirmed');
    const { state } = await world.app.db
      .selectFrom('reservations')
      .select('state')
      .where('id', '=', direct._id)
      .executeTakeFirstOrThrow();
    expect(state).toBe('confirmed');
  });

  it('that a crash or an older release left half done is finished by the sweep, with no reminder or fee meanwhile', async () => {
    const { professional, visit } = await practice();
    const [stuck, other] = [await visit(at('10:00')), await visit(at('12:00'))];
    const mend = await breakCancelling(stuck.reservation);
    await transact(world.app, (tx) => setSuspended(tx, professional.userId, true));
    await world.setClock(later(at('10:00'), -60));
    expect((await other.read()).refund).toMatchObject({ amount: 6000, status: 'Succeeded' });
    expect(await stuck.read()).toMatchObject({ state: 'confirmed', disturbances: ['suspension'] });
    await mend();
    await world.catchUp();
    expect(await eventsOf(stuck.customer)).toEqual(['confirmationToUser', 'cancellationToUser', 'refundSucceeded']);
  });

  it("leaves a customer's paid appointments", async () => {
    const { professional, visit } = await practice();
    const { customer, reservation } = await visit(at('10:00'));
    expect(await previewSuspension(world.app, customer.email)).toMatchObject({ visitsToCancel: 0, amountToRefund: 0 });
    expect(await suspendAccount(world.app, operator, customer.email)).toMatchObject({
      paidAppointmentsAhead: 1,
      cancelledVisits: 0,
    });
    await world.catchUp();
    expect((await reread(professional, reservation)).state).toBe('confirmed');
  });
});
