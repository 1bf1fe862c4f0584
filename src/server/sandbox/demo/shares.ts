import { balanceOf } from '#domain/ledger.ts';
import { isUndecided, releaseDate } from '#domain/release.ts';
import { post } from './books.ts';
import type { PaidVisit, World } from './world.ts';

export function settle(world: World, { row, sale, payment, accountId }: PaidVisit): void {
  const amount = balanceOf('professionalHeld', sale.posted);
  if (amount === 0) return;
  const facts = {
    state: row.state,
    from: row.startsAt.toISOString(),
    noShowAt: row.noShowAt?.toISOString() ?? null,
    paidAt: sale.payment.paidAt,
    hasOpenCase: sale.hasOpenCase ?? false,
    hasOpenDispute: sale.payment.disputes.some(({ status }) => isUndecided(status)),
  };
  const { at, waitsFor } = releaseDate(facts, Math.min(row.updatedAt.getTime(), world.now));
  const [owner, date] = [{ paymentId: sale.payment.id, professionalId: sale.professionalId, amount }, new Date(at)];
  if (at > world.now) {
    world.rows.heldShares.push({ ...owner, waitsFor, releaseAt: date, dueAt: date });
    return;
  }
  const id = world.dice.id();
  const transfer = { ...owner, id, kind: 'transfer', status: 'Succeeded', stripeTransferId: `tr_demo${id}` } as const;
  world.rows.transfers.push({ ...transfer, createdAt: date, settledAt: date });
  payment.transfer = { stripeTransferId: transfer.stripeTransferId, transferId: id, accountId, amount, sentAt: date };
  sale.payment.transfers = [transfer];
  post(world, sale, at);
}

/** Once every story is told: sends the professionals the shares that have come due, and holds the rest. */
export function settleShares(world: World): void {
  for (const visit of world.visits) settle(world, visit);
}
