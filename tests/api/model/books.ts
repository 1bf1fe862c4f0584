import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Payment } from '#server/sandbox/stripe/books/payments.ts';
import { sum } from './sum.ts';
import type { Stage } from './stage.ts';

// Nothing here uses the product's posting rules: only an entry's two accounts and its amount are read.

/** What the accounts of a reservation paid by card must hold, going by Stripe's books and the API. */
function cardBalances({ state, total, refund, performedService }: Reservation, payment: Payment, closedByHand: number) {
  const { amount, fee, refunds } = payment;
  const paidBack =
    closedByHand +
    sum(
      refunds.filter(({ status }) => status === 'succeeded'),
      'amount',
    );
  const refundsDue = (refund?.amount ?? 0) - paidBack;
  const feeKept = fee - sum(refunds, 'feeRefunded');
  const kept = { noShow: performedService.price, cancelled: total - (refund?.amount ?? 0) } as Record<string, number>;
  return {
    customer: paidBack - amount,
    refundsDue,
    till: 0,
    retained: kept[state] ?? 0,
    // Stripe takes both shares back as soon as it is asked. We book that once the customer has the money.
    ...(refundsDue === 0 &&
      closedByHand === 0 && {
        platform: feeKept,
        professionalPaid: amount - sum(refunds, 'transferReversed') - feeKept,
      }),
    ...(refundsDue === 0 && { professionalHeld: 0 }),
  };
}

const EMPTY = {
  customer: 0,
  refundsDue: 0,
  till: 0,
  retained: 0,
  platform: 0,
  professionalPaid: 0,
  professionalHeld: 0,
};

function shopBalances({ origin, state, total }: Reservation) {
  return origin === 'direct' && state === 'performed' ? { ...EMPTY, customer: -total, till: total } : EMPTY;
}

/** Answers what the professional has earned by the ledger: paid out, still held, or taken at the shop. */
export async function expectLedgerToBalance({ world, closedByHand }: Stage, reservations: Reservation[]) {
  const { db } = world.app;
  const atStripe = (await world.stripe.payments()).filter(({ status }) => status === 'succeeded');
  const payments = await db.selectFrom('payments').selectAll().execute();
  const refunds = await db.selectFrom('refunds').select(['id', 'reservationId', 'amount']).execute();
  const entries = await db
    .selectFrom('ledgerEntries')
    .select(['paymentId', 'fromAccount', 'toAccount', 'amount'])
    .execute();
  expect(payments.flatMap(({ paymentIntentId }) => paymentIntentId ?? []).toSorted(), 'card payments').toEqual(
    atStripe.map(({ paymentIntentId }) => paymentIntentId).toSorted(),
  );

  const balances = new Map(
    reservations.map(({ _id }): [string, Record<string, number>] => [_id, { ...EMPTY, visits: 0 }]),
  );
  for (const { paymentId, fromAccount, toAccount, amount } of entries) {
    const own = balances.get(payments.find(({ id }) => id === paymentId)!.reservationId)!;
    own[fromAccount]! -= amount;
    own[toAccount]! += amount;
  }

  for (const reservation of reservations) {
    const { _id, state } = reservation;
    const ours = payments.find(({ reservationId, method }) => reservationId === _id && method === 'card');
    const theirs = atStripe.find(({ paymentIntentId }) => paymentIntentId === ours?.paymentIntentId);
    const closed = sum(
      refunds.filter(({ id, reservationId }) => reservationId === _id && closedByHand.has(id)),
      'amount',
    );
    const wasSold = reservation.origin === 'marketplace' && reservation.clientId !== null;
    if (wasSold) expect(theirs?.amount, `what Stripe took for ${_id}`).toBe(reservation.total);
    const expected = theirs ? cardBalances(reservation, theirs, closed) : shopBalances(reservation);
    expect(balances.get(_id), `the accounts of ${_id}, ${state}`).toMatchObject(expected);
  }
  const all = [...balances.values()];
  return sum(all, 'professionalPaid') + sum(all, 'professionalHeld') + sum(all, 'till');
}
