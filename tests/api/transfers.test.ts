import { afterEach, describe, expect, it } from 'vitest';
import { settleShare } from '#server/features/billing/transfers/settle-share.ts';
import type { Reconciliation } from '#server/features/operator/reconcile/reconcile.ts';
import { cardPageOf, eventsOf, hold, of, paymentsFor, reread, scan } from '#tests/support/bookings.ts';
import { accountOf, paidVisit } from '#tests/support/money.ts';
import { operate } from '#tests/support/operator.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import { START, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const DAY = 24 * 60;
const reconcile = (options = {}) => operate<Reconciliation>(world, 'reconcile', options);
const refund = (id: string, amount?: string) =>
  operate(world, 'reservations refund', { id, ...(amount && { amount }) });

type Visit = Awaited<ReturnType<typeof paidVisit>>;
const waiting = async ({ professional }: Visit) =>
  (await professional.api.call('GET /balance/waiting')).map(({ waitsFor, until }) => [waitsFor, until]);
const cancel = ({ customer, reservation }: Visit) =>
  customer.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body: { cancellationReason: 'bat' } });

async function validate(visit: Visit) {
  await world.setClock(visit.reservation.from);
  await scan(visit.professional, visit.reservation);
  await world.catchUp();
  return visit;
}

afterEach(async () => {
  await world.stripe.faults();
  await world.catchUp();
  expect((await reconcile()).differences).toEqual([]);
});

describe("the professional's share", () => {
  it('waits for the QR code, and is sent once however often that is scanned', async () => {
    const visit = await paidVisit(world);
    expect(await visit.balance()).toEqual([5100, 0, 0]);
    expect(await waiting(visit)).toEqual([['visit', later(at('10:00'), 7 * DAY)]]);
    expect(await visit.atStripe()).toMatchObject({ had: 0 });

    await validate(await validate(visit));
    expect(await visit.balance()).toEqual([0, 5100, 0]);
    expect(await visit.atStripe()).toMatchObject({ transfers: [{ amount: 5100 }] });
    expect(await visit.professional.api.call('GET /balance/movements')).toMatchObject([
      { kind: 'transfer', amount: 5100, reservationId: visit.id, at: at('10:00') },
    ]);
  });

  it('is sent after seven days unvalidated, three after a late no-show, and on the 80th at the latest', async () => {
    const [silent, missed] = [await paidVisit(world), await paidVisit(world)];
    const distant = await paidVisit(world, at('10:00', '2027-06-08'));
    const heldAt = async (now: string) => {
      await world.setClock(now);
      return [(await silent.balance())[0], (await missed.balance())[0], (await distant.balance())[0]];
    };
    await world.setClock(later(at('10:00'), 6 * DAY));
    await missed.professional.api.call('POST /reservations/:id/noShow', of(missed.reservation));

    expect(await heldAt(later(at('10:00'), 7 * DAY - 1))).toEqual([5100, 5100, 5100]);
    expect(await heldAt(later(at('10:00'), 7 * DAY))).toEqual([0, 5100, 5100]);
    expect(await heldAt(later(at('10:00'), 9 * DAY))).toEqual([0, 0, 5100]);
    expect(await heldAt(later(START, 80 * DAY - 1))).toEqual([0, 0, 5100]);
    expect(await heldAt(later(START, 80 * DAY))).toEqual([0, 0, 0]);

    await cancel(distant);
    expect(await distant.atStripe()).toMatchObject({ refunded: 6000, had: 0 });
  });

  it('is nothing after a free cancellation, and 70% at once after a late one', async () => {
    const [early, late] = [await paidVisit(world), await paidVisit(world)];
    await cancel(early);
    await world.setClock(at('08:00'));
    await cancel(late);
    expect([await early.balance(), await late.balance()]).toEqual([
      [0, 0, 0],
      [0, 3570, 0],
    ]);
    expect(await late.atStripe()).toMatchObject({ refunded: 1800, transfers: [{ amount: 3570, reversals: [] }] });
  });

  it('is sent once by two workers, though the first answers are lost and the keys forgotten', async () => {
    const visit = await paidVisit(world);
    await world.stripe.faults({ api: [{ fault: 'failAfter', only: 'POST /v1/transfers' }] });
    await validate(visit);
    await world.stripe.faults();
    await world.stripe.pruneIdempotencyKeys();
    const payment = world.app.db.selectFrom('payments').select('id').where('reservationId', '=', visit.id);
    const { id } = await payment.executeTakeFirstOrThrow();
    await Promise.all([settleShare(world.app, id, false), settleShare(world.app, id, false)]);
    expect(await visit.balance()).toEqual([0, 5100, 0]);
    expect(await visit.atStripe()).toMatchObject({ transfers: [{ amount: 5100 }] });
  });

  it('stays held when Stripe refuses it, is tried daily with one mail, and goes when the account is back', async () => {
    const visit = await paidVisit(world);
    await world.stripe.setAccountEnabled(visit.accountId, false);
    await validate(visit);
    await world.setClock(at('10:00', WEDNESDAY));
    expect(await waiting(visit)).toEqual([['account', later(at('10:00', WEDNESDAY), DAY)]]);
    expect(await operate(world, 'transfers list')).toMatchObject([{ amount: 5100, reservationId: visit.id }]);
    const mailbox = await (await fetch(`${world.url}/sandbox/mailbox`)).text();
    expect(mailbox.match(/Trasferimento rifiutato/g)).toHaveLength(1);

    await world.stripe.setAccountEnabled(visit.accountId, true);
    expect(await visit.balance()).toEqual([0, 5100, 0]);
    expect(await operate(world, 'transfers list')).toEqual([]);
  });

  it("waits for the operator when a payout has emptied the platform's balance", async () => {
    const visit = await paidVisit(world);
    await world.setClock(at('09:00'));
    const { amount } = await world.stripe.payOut(null);
    await validate(visit);
    expect((await waiting(visit))[0]?.[0]).toBe('platform');

    await world.stripe.topUp(amount);
    const [refused] = await operate<{ id: string }[]>(world, 'transfers list');
    await operate(world, 'transfers retry', { id: refused!.id });
    expect(await visit.balance()).toEqual([0, 5100, 0]);
    await expect(operate(world, 'transfers retry', { id: refused!.id })).rejects.toThrow('no refused transfer');
  });
});

describe('a refund after the transfer', () => {
  it('takes from both sides in proportion, and leaves the visit done', async () => {
    const visit = await validate(await paidVisit(world));
    await refund(visit.id, '€ 10,00');
    expect(await visit.balance()).toEqual([0, 4250, 0]);
    expect(await reread(visit.customer, visit.reservation)).toMatchObject({
      state: 'performed',
      performedService: { paymentStatus: 'paid' },
      refund: { amount: 1000, refundPercentage: 17, status: 'Succeeded' },
    });
    expect(await eventsOf(visit.professional)).toContain('refundGranted');

    await expect(refund(visit.id, '50,01')).rejects.toThrow('€50.00');
    await expect(refund(visit.id, '0')).rejects.toThrow('€0.01');
    await refund(visit.id);
    expect(await visit.atStripe()).toMatchObject({ refunded: 6000, had: 0 });
    expect((await reread(visit.customer, visit.reservation)).refund).toMatchObject({ refundPercentage: 100 });
    await expect(refund(visit.id)).rejects.toThrow('Nothing is left');
  });

  it('never waits for an empty balance: it is a debt, kept back from later transfers', async () => {
    const first = await paidVisit(world);
    const second = await paidVisit(world, at('12:00'), first.professional);
    await validate(first);
    await world.stripe.payOut(first.accountId);
    await refund(first.id, '30');
    expect(await first.balance()).toEqual([5100, 5100, 2550]);
    expect(await first.atStripe()).toMatchObject({ refunded: 3000, had: 5100 });
    expect(await eventsOf(first.professional)).toContain('debtMade');

    await validate(second);
    expect(await first.balance()).toEqual([0, 7650, 0]);
    const query = { about: 'debt' } as const;
    expect(await first.professional.api.call('GET /balance/movements', { query })).toMatchObject([
      { kind: 'debtRepayment', amount: 2550, reservationId: second.id },
      { kind: 'debt', amount: 2550, reservationId: first.id },
    ]);

    await refund(second.id);
    expect(await first.balance(), 'what had repaid the debt is owed again').toEqual([0, 5100, 2550]);
    expect(await operate(world, 'debts list')).toContainEqual(
      expect.objectContaining({ professionalId: first.professional.id, owed: 2550 }),
    );
    await operate(world, 'debts close', { account: first.professional.email });
    expect(await first.balance()).toEqual([0, 5100, 0]);
    await expect(operate(world, 'debts close', { account: first.professional.email })).rejects.toThrow('owes nothing');
  });

  it.each([
    ['has a balance', false, [0, 3570, 0]],
    ['has been paid out', true, [0, 5100, 1530]],
  ])("works for the release's destination charges, when the professional %s", async (_, isPaidOut, expected) => {
    const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
    const reservation = await hold(customer, professional);
    const page = await cardPageOf(customer, reservation);
    const open = world.app.db.updateTable('checkouts').where('reservationId', '=', reservation._id);
    const { sessionId } = await open.set({ isDestination: true }).returning('sessionId').executeTakeFirstOrThrow();
    const accountId = await accountOf(world, professional);
    await world.stripe.makeDestinationCharge(sessionId, { accountId, fee: 900 });
    await submitHostedPage(page);
    expect(await professional.api.call('GET /balance')).toEqual({ held: 0, transferred: 5100, owed: 0 });

    if (isPaidOut) await world.stripe.payOut(accountId);
    await refund(reservation._id, '18');
    await world.catchUp();
    expect(Object.values(await professional.api.call('GET /balance'))).toEqual(expected);
    expect(await paymentsFor(world, reservation)).toMatchObject([{ refunded: 1800, had: expected[1] }]);
  });
});

describe("a refund from Stripe's dashboard", () => {
  it('is entered, even with its webhook lost, and a cancellation refunds only the rest', async () => {
    const [heard, unheard] = [await paidVisit(world), await paidVisit(world)];
    await world.stripe.refundInDashboard(heard.paymentIntentId, 2000);
    expect(await heard.balance()).toEqual([3400, 0, 0]);
    expect((await cancel(heard)).refund).toMatchObject({ amount: 6000, refundPercentage: 100 });

    await world.stripe.faults({ webhooks: { drop: 1 } });
    await world.stripe.refundInDashboard(unheard.paymentIntentId, 2000);
    await validate(unheard);
    expect(await unheard.atStripe()).toMatchObject({ transfers: [{ amount: 3400 }] });
  });

  it('reduces a refund that was ordered before we heard of it', async () => {
    const visit = await paidVisit(world);
    await world.stripe.faults({ webhooks: { drop: 1 } });
    await world.stripe.refundInDashboard(visit.paymentIntentId, 2000);
    await cancel(visit);
    expect(await visit.atStripe()).toMatchObject({ refunds: [{ amount: 2000 }, { amount: 4000 }] });
    expect((await reread(visit.customer, visit.reservation)).refund).toEqual({
      amount: 6000,
      refundPercentage: 100,
      status: 'Succeeded',
    });
    expect(await visit.balance()).toEqual([0, 0, 0]);
  });

  it('settles a failed refund of its amount, and is not counted twice', async () => {
    const visit = await paidVisit(world);
    await world.stripe.faults({ refunds: 'failed' });
    await refund(visit.id, '20');
    await world.catchUp();
    await world.stripe.faults();
    await world.stripe.refundInDashboard(visit.paymentIntentId, 2000);
    expect((await reread(visit.customer, visit.reservation)).refund).toMatchObject({
      amount: 2000,
      status: 'Succeeded',
    });
  });
});

it('a refund that was given up for failed, though Stripe had made it, is found by its webhook', async () => {
  const visit = await paidVisit(world);
  await world.stripe.faults({ webhooks: { hold: true } });
  await refund(visit.id, '18');
  await world.catchUp();
  const own = world.app.db.updateTable('refunds').where('reservationId', '=', visit.id);
  await own.set({ status: 'Failed', stripeRefundId: null }).execute();
  await world.stripe.releaseWebhooks();
  expect((await reread(visit.customer, visit.reservation)).refund).toMatchObject({ amount: 1800, status: 'Succeeded' });
});

describe('a card dispute', () => {
  it('that is lost and then won pays the professional for a visit done, and refunds one that it cancelled', async () => {
    const [done, ahead] = [await paidVisit(world), await paidVisit(world, at('10:00', WEDNESDAY))];
    await validate(done);
    for (const { paymentIntentId } of [done, ahead]) {
      const { id } = await world.stripe.dispute(paymentIntentId);
      await world.stripe.decideDispute(id, 'lost');
      await world.catchUp();
      await world.stripe.decideDispute(id, 'won');
    }
    expect(await done.balance()).toEqual([0, 5100, 0]);
    expect((await reread(done.customer, done.reservation)).refund).toBeNull();
    expect(await ahead.atStripe()).toMatchObject({ refunded: 6000, disputed: 0, had: 0 });
  });

  it.each([
    ['won', [0, 5100, 0], null],
    ['lost', [0, 0, 0], { amount: 6000, status: 'Succeeded' }],
  ] as const)('freezes the share until it is %s', async (outcome, expected, refunded) => {
    const visit = await paidVisit(world);
    await world.setClock(at('09:00'));
    await world.stripe.faults({ webhooks: { drop: 1 } });
    const dispute = await world.stripe.dispute(visit.paymentIntentId);
    await validate(visit);
    expect(await waiting(visit)).toEqual([['dispute', later(START, 80 * DAY)]]);
    await expect(refund(visit.id)).rejects.toThrow('disputed');

    await world.stripe.decideDispute(dispute.id, outcome);
    expect(await visit.balance()).toEqual(expected);
    expect(await reread(visit.customer, visit.reservation)).toMatchObject({ refund: refunded });
    expect(await visit.atStripe()).toMatchObject({ refunds: [] });
  });

  it.each([
    ['won', 6000, 6000],
    ['lost', 6000, 0],
  ] as const)('holds back a cancellation, which is paid once when it is %s', async (outcome, amount, sent) => {
    const visit = await paidVisit(world);
    await world.stripe.faults({ webhooks: { hold: true } });
    const dispute = await world.stripe.dispute(visit.paymentIntentId, { amount });
    await cancel(visit);
    await world.catchUp();
    await world.stripe.releaseWebhooks();
    expect((await reread(visit.customer, visit.reservation)).refund).toMatchObject({ status: 'Pending' });

    await world.stripe.decideDispute(dispute.id, outcome);
    expect(await visit.atStripe()).toMatchObject({ refunded: sent, disputed: 6000 - sent });
    expect((await reread(visit.customer, visit.reservation)).refund).toMatchObject({
      amount: 6000,
      status: 'Succeeded',
    });
  });

  it('lost after a refund and the payout, costs the professional their share and no more', async () => {
    const visit = await paidVisit(world);
    await world.setClock(at('08:00'));
    await cancel(visit);
    await world.catchUp();
    await world.stripe.payOut(visit.accountId);
    const dispute = await world.stripe.dispute(visit.paymentIntentId, { amount: 6000 });
    expect(await visit.balance()).toEqual([0, 3570, 0]);
    await world.stripe.decideDispute(dispute.id, 'lost');
    expect(await visit.balance()).toEqual([0, 3570, 3570]);
  });
});

describe('reconcile', () => {
  it('enters a transfer that a restored backup lacks, so that a refund takes it back', async () => {
    const visit = await paidVisit(world);
    const { paymentIntentId, accountId } = visit;
    await world.app.payments.sendShare({ transferId: 'lost', paymentIntentId, accountId, total: 5100 });
    await reconcile({ repair: true });
    expect(await visit.balance()).toEqual([0, 5100, 0]);
    await cancel(visit);
    expect(await visit.atStripe()).toMatchObject({ refunded: 6000, had: 0 });
  });

  it('reads only what changed since its last clean run, here or at Stripe, unless asked for all', async () => {
    const [visit, other] = [await validate(await paidVisit(world)), await paidVisit(world, at('10:00', WEDNESDAY))];
    await reconcile();
    expect(await reconcile()).toMatchObject({ payments: 0, since: at('10:00') });
    await refund(other.id, '5');
    await world.catchUp();
    expect(await reconcile()).toMatchObject({ payments: 1, differences: [] });

    await world.stripe.reverseInDashboard((await visit.atStripe()).transfers[0]!.id, 100);
    const differences = [{ kind: 'transferred', reservationId: visit.id, ours: 5100, stripe: 5000 }];
    expect(await reconcile()).toMatchObject({ payments: 1, differences });
    expect(await reconcile(), 'a run with a difference is no starting point').toMatchObject({ differences });
    const all = (await world.stripe.payments()).length;
    expect(await reconcile({ all: true })).toMatchObject({ payments: all, since: null, differences });
    expect(await reconcile({ accept: visit.paymentIntentId })).toMatchObject({ differences: [] });
  });
});
