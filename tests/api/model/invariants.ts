import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { REFUND } from '#server/features/reservations/money.ts';
import { later } from '#tests/support/times.ts';
import { START } from '#tests/support/world.ts';
import type { Stage } from './actions.ts';

const sum = (amounts: (number | null)[]) => amounts.reduce<number>((total, amount) => total + (amount ?? 0), 0);

function expectNoOverlap(reservations: Reservation[]) {
  const live = reservations.filter(({ isCancelled }) => !isCancelled);
  const overlapping = live.filter((a) => live.some((b) => a !== b && a.from < b.to && b.from < a.to));
  expect(overlapping, 'live reservations that overlap').toEqual([]);
}

async function expectBooksToAgree({ world, professional }: Stage) {
  const { db } = world.app;
  const payments = (await world.stripe.payments()).filter(({ status }) => status === 'succeeded');
  const theirs = payments.map(({ paymentIntentId, amount, fee, refunds }) => ({
    paymentIntentId,
    amount,
    fee,
    refunded: sum(refunds.map((refund) => refund.amount)),
    feeRefunded: sum(refunds.map((refund) => refund.feeRefunded)),
  }));
  const paid = await db.selectFrom('payments').selectAll().where('method', '=', 'card').execute();
  const refundsByPayment = Map.groupBy(
    await db.selectFrom('refunds').selectAll().execute(),
    ({ paymentId }) => paymentId,
  );
  const ours = paid.map(({ paymentIntentId, amount, fee, id }) => {
    const refunds = refundsByPayment.get(id) ?? [];
    return {
      paymentIntentId,
      amount,
      fee,
      refunded: sum(refunds.map((refund) => refund.amount)),
      feeRefunded: sum(refunds.map((refund) => refund.feeRefunded)),
    };
  });
  expect(new Set(ours), "our books against Stripe's").toEqual(new Set(theirs));

  const period = { from: later(START, -100 * 24 * 60), to: later(START, 200 * 24 * 60) };
  const sales = (await professional.api.call('GET /sales', { query: period })).filter(({ line }) => line !== 'direct');
  const transferred = sum(
    theirs.map(({ amount, fee, refunded, feeRefunded }) => amount - fee - (refunded - feeRefunded)),
  );
  expect(sum(sales.map(({ net }) => net)), "the professional's net against what Stripe paid them").toBe(transferred);
}

/** Checks what must hold after any step, and returns the reservations that the professional sees. */
export async function checkInvariants(stage: Stage, ended: Set<string>) {
  const reservations = await stage.professional.api.call('GET /reservations', { query: { limit: 100, sort: 'from' } });
  expectNoOverlap(reservations);

  const rows = await stage.world.app.db
    .selectFrom('reservations as r')
    .select(['id', 'state', 'couponId', REFUND.as('refund')])
    .execute();
  const isOver = ({ state }: (typeof rows)[number]) => state === 'cancelled' || state === 'expired';
  expect(
    rows.filter((row) => ended.has(row.id) && !isOver(row)),
    'cancelled reservations that came back',
  ).toEqual([]);
  for (const row of rows.filter(isOver)) ended.add(row.id);

  const spent = rows.filter(
    (row) => row.couponId && (!isOver(row) || (row.refund && row.refund.refundPercentage < 100)),
  );
  expect(new Set(spent.map(({ couponId }) => couponId)).size, 'coupons used once each').toBe(spent.length);

  await expectBooksToAgree(stage);
  return reservations;
}
