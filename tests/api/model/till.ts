import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { sum } from '#tests/support/sum.ts';
import type { Stage } from './stage.ts';
import { Tally } from './tally.ts';

export function tallyOf({ tallies }: Stage, { _id }: Pick<Reservation, '_id'>) {
  if (!tallies.has(_id)) tallies.set(_id, new Tally());
  return tallies.get(_id)!;
}

function byMethod(rows: { method: string; amount: number }[]) {
  const totals = [...Map.groupBy(rows, ({ method }) => method)].map(
    ([method, own]) => [method, sum(own, 'amount')] as const,
  );
  return Object.fromEntries(totals.filter(([, total]) => total !== 0));
}

/** The ledger holds each visit's tally by method, and the list of debts what that leaves of its price. */
export async function expectTillToMatchTally(stage: Stage) {
  const entries = await stage.world.app.db
    .selectFrom('ledgerEntries as entry')
    .innerJoin('payments', 'payments.id', 'entry.paymentId')
    .select(['reservationId', 'method', 'toAccount', 'entry.amount'])
    .where('method', '<>', 'card')
    .execute();
  const { bills } = await stage.professional.api.call('GET /bills', { query: { limit: 100 } });

  for (const visit of stage.reservations.filter(({ origin }) => origin === 'direct')) {
    const { _id, state, total } = visit;
    const { taken, paid, isEased } = tallyOf(stage, visit);
    const own = entries
      .filter(({ reservationId }) => reservationId === _id)
      .map(({ method, toAccount, amount }) => ({ method, amount: toAccount === 'till' ? amount : -amount }));
    expect(byMethod(own), `the till of ${_id}, ${state}`).toEqual(byMethod(taken));
    expect(paid, `taken for ${_id}, less what was given back`).toBeGreaterThanOrEqual(0);

    const gap = (state === 'cancelled' ? 0 : total) - paid;
    const open = state === 'performed' ? gap : Math.min(0, gap);
    const listed = bills.find((bill) => bill._id === _id)?.owed ?? 0;
    const within = Math.min(Math.max(listed, Math.min(0, open)), Math.max(0, open));
    expect(listed, `listed as open for ${_id}, ${state}`).toBe(isEased ? within : open);
  }
}
