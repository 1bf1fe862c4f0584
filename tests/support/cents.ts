import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Statement } from '#server/sandbox/stripe/books/statement.ts';
import { sum } from './sum.ts';
import type { World } from './world.ts';

// Nothing here uses the product's posting rules: only an entry's two accounts and its amount are read.

type Db = World['app']['db'];
type StripePayment = Statement['payments'][number];
type Entry = { fromAccount: string; toAccount: string; amount: number };

/** What the operator has settled some other way. */
export interface OutsideStripe {
  closedRefunds: Set<string>;
  closedDebts: number;
}

/** The professional's part of one card payment. */
export interface Cents {
  reservation: Reservation;
  atStripe: StripePayment;
  paidAt: string;
  /** What is theirs, after refunds. */
  share: number;
  held: number;
  /** Negative where it has repaid another payment's debt. */
  owed: number;
  /** All that was ever made a debt, and kept back for one. */
  debts: number;
  repaid: number;
}

const EMPTY = {
  customer: 0,
  refundsDue: 0,
  disputed: 0,
  stripe: 0,
  platform: 0,
  professionalPaid: 0,
  professionalHeld: 0,
  professionalOwed: 0,
  till: 0,
  retained: 0,
  visits: 0,
};

function accountsOf(entries: Entry[]) {
  const accounts: Record<string, number> = { ...EMPTY };
  for (const { fromAccount, toAccount, amount } of entries) {
    accounts[fromAccount]! -= amount;
    accounts[toAccount]! += amount;
  }
  return accounts as typeof EMPTY;
}

const moved = (entries: Entry[], from: keyof typeof EMPTY, to: keyof typeof EMPTY) =>
  sum(
    entries.filter(({ fromAccount, toAccount }) => fromAccount === from && toAccount === to),
    'amount',
  );

const sumWhere = (rows: { status: string; amount: number }[], status: string) =>
  sum(
    rows.filter((row) => row.status === status),
    'amount',
  );

/** Where the cents of a card payment must be, going by Stripe's books and the API. Answers the professional's share. */
function expectCardAccounts(reservation: Reservation, atStripe: StripePayment, entries: Entry[], byHand: number) {
  const { _id, state, refund, performedService } = reservation;
  const { amount } = atStripe;
  const refunded = refund?.amount ?? 0;
  expect(atStripe.refunded + byHand, `sent back for ${_id}, against what was ordered`).toBeLessThanOrEqual(refunded);
  expect(refunded, `ordered for ${_id}, against what was paid`).toBeLessThanOrEqual(amount);

  const chargedBack = sumWhere(atStripe.disputes, 'lost');
  const paidBack = sumWhere(atStripe.refunds, 'succeeded') + byHand + chargedBack;
  expect(refunded, `booked as refunded for ${_id}`).toBeGreaterThanOrEqual(Math.min(paidBack, amount));

  // A refund comes from both sides in proportion. The platform alone bears a dispute's fee, a chargeback of what was
  // refunded already, and a debt that is let go.
  const fee = performedService.commissionAmount - performedService.discountAmount;
  const feeKept = fee - Math.round((fee * refunded) / amount);
  const share = amount - refunded - feeKept;
  const disputed = atStripe.disputed - chargedBack;
  const letGo = moved(entries, 'platform', 'professionalOwed');
  const kept = { noShow: refund ? amount - refunded : performedService.price, cancelled: amount - refunded };
  const retained = (kept as Record<string, number>)[state] ?? 0;

  const { professionalHeld, professionalOwed, ...others } = accountsOf(entries);
  expect({ ...others, notYetSent: professionalHeld + professionalOwed }, `the accounts of ${_id}, ${state}`).toEqual({
    customer: paidBack - amount,
    refundsDue: Math.max(0, refunded - paidBack),
    disputed,
    stripe: atStripe.disputeFees,
    platform: feeKept - disputed - atStripe.disputeFees - Math.max(0, paidBack - refunded) - letGo,
    professionalPaid: atStripe.had,
    notYetSent: share + letGo - atStripe.had,
    till: 0,
    retained,
    visits: 0 - retained,
  });
  expect(professionalHeld, `held for ${_id}`).toBeGreaterThanOrEqual(0);
  expect(atStripe.transferred, `all that was ever sent for ${_id}`).toBeLessThanOrEqual(amount - fee);
  return share;
}

/** Every cent that came in is in one of Stripe's balances, a bank or a fee, and the connected accounts hold only shares. */
function expectStripeToAddUp({ platform, accounts, payments }: Statement) {
  const holdings = (all: Statement['accounts'][string][]) =>
    sum(all, 'pending') + sum(all, 'available') + sum(all, 'paidOut');
  const gone = (['had', 'refunded', 'disputed', 'disputeFees', 'processingFee'] as const).reduce(
    (total, key) => total + sum(payments, key),
    0,
  );
  expect([holdings([platform]), holdings(Object.values(accounts))], "Stripe's balances").toEqual([
    sum(payments, 'amount') + platform.toppedUp - gone,
    sum(payments, 'had'),
  ]);
}

/** For books at rest, and all their reservations. `till` is what was taken at the shop. */
export async function expectEachCentInOnePlace(
  db: Db,
  stripe: Statement,
  reservations: Reservation[],
  outside: OutsideStripe = { closedRefunds: new Set(), closedDebts: 0 },
) {
  expectStripeToAddUp(stripe);
  const payments = await db.selectFrom('payments').selectAll().where('method', '=', 'card').execute();
  expect(payments.map(({ paymentIntentId }) => paymentIntentId!).toSorted(), 'card payments').toEqual(
    stripe.payments.map(({ paymentIntentId }) => paymentIntentId).toSorted(),
  );
  const unsent = await db.selectFrom('refunds').selectAll().where('stripeRefundId', 'is', null).execute();
  const ledger = await db
    .selectFrom('ledgerEntries as entry')
    .innerJoin('payments', 'payments.id', 'entry.paymentId')
    .select(['reservationId', 'fromAccount', 'toAccount', 'entry.amount'])
    .execute();
  const entriesOf = Map.groupBy(ledger, ({ reservationId }) => reservationId);

  const cents: Cents[] = [];
  for (const reservation of reservations) {
    const { _id, origin, state, total, clientId } = reservation;
    const entries = entriesOf.get(_id) ?? [];
    const ours = payments.find(({ reservationId }) => reservationId === _id);
    const atStripe = stripe.payments.find(({ paymentIntentId }) => paymentIntentId === ours?.paymentIntentId);
    if (origin === 'marketplace' && clientId) expect(atStripe?.amount, `what Stripe took for ${_id}`).toBe(total);
    if (!ours || !atStripe) {
      const till = reservation.till?.paid ?? 0;
      expect(accountsOf(entries), `the accounts of ${_id}, ${state}`).toEqual({ ...EMPTY, customer: 0 - till, till });
      continue;
    }
    const byHand = unsent.filter(({ id, reservationId }) => reservationId === _id && outside.closedRefunds.has(id));
    const share = expectCardAccounts(
      reservation,
      atStripe,
      entries,
      sum(byHand, 'amount') - sum(byHand, 'paidByDispute'),
    );
    const { professionalHeld, professionalOwed } = accountsOf(entries);
    cents.push({
      reservation,
      atStripe,
      paidAt: ours.paidAt.toISOString(),
      share,
      held: professionalHeld,
      owed: 0 - professionalOwed,
      debts: moved(entries, 'professionalOwed', 'professionalHeld'),
      repaid: moved(entries, 'professionalHeld', 'professionalOwed'),
    });
  }
  expect(cents.length, 'payments that a reservation shows').toBe(payments.length);
  expect(moved(ledger, 'platform', 'professionalOwed'), 'debts let go').toBe(outside.closedDebts);
  expect(sum(cents, 'owed'), 'debt').toBeGreaterThanOrEqual(0);
  return { cents, till: accountsOf(ledger).till };
}

/** What `GET /balance` must answer to the professional of these payments. */
export const balanceOf = (cents: Cents[]) => ({
  held: sum(cents, 'held'),
  transferred: sum(
    cents.map(({ atStripe }) => atStripe),
    'had',
  ),
  owed: sum(cents, 'owed'),
});

export async function stripeAccountOf(db: Db, professionalId: string) {
  const owner = db.selectFrom('professionals').select('stripeAccountId').where('id', '=', professionalId);
  return (await owner.executeTakeFirstOrThrow()).stripeAccountId!;
}
