import type { Cancellation } from '#contract/endpoints/changes.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { type CancellingEvent, isDisturbed, refundTerms } from '#domain/cancellation.ts';
import { LIFE_CYCLE } from '#domain/life-cycle.ts';
import { CANCELLATION_REASONS } from '#domain/reservation.ts';
import type { AccountActor, App } from '#server/app.ts';
import { Failure, invalid } from '#server/failure.ts';
import { returnCoupon } from '#server/features/billing/coupons.ts';
import { cancelledSession } from '#server/features/billing/packages/sessions.ts';
import { refundPayment } from '#server/features/billing/refunds/order.ts';
import { readWithPayment } from '#server/features/marketplace/checkout/checkout.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { reservationRows } from '#server/features/reservations/rows.ts';
import { allow, apply, changeReservation, type Locked } from '#server/features/reservations/transitions.ts';
import { blockVacatedTime } from './vacated-time.ts';

/** Cancels, and orders the refund in the same transaction. */
export async function cancel(
  locked: Locked,
  event: CancellingEvent,
  { expectedRefund = 0, blockTime, usesSession, ...words }: Cancellation,
): Promise<void> {
  const { tx, row, facts } = locked;
  const { actor } = LIFE_CYCLE[event];
  const cancellationBy = actor === 'system' ? 'professional' : actor;
  const terms = refundTerms(event, facts, tx.now);
  // First, because the news says whether the time is free again.
  if (blockTime || row.moveBlocksTime) await blockVacatedTime(locked);
  await apply(
    locked,
    event,
    { ...words, ...cancelledSession(locked, event, usesSession), cancellationBy },
    terms?.amount,
  );
  if (expectedRefund > (terms?.amount ?? 0)) throw new Failure('refundChanged');

  if (!terms || terms.percentage === 100) await returnCoupon(tx.db, row);
  if (terms) await refundPayment(tx, { ...terms, reservationId: row.id, reason: 'cancellation' });
}

function reasonOf({ row, facts }: Locked, actor: AccountActor, reason: string | null = null): string | null {
  if (row.state === 'held' || row.origin === 'direct') return reason;
  if (actor.role === 'user' && row.moveState === 'proposed') return 'proposalDeclined';
  if (!reason && actor.role === 'user' && isDisturbed(facts)) return null;
  if (!reason) throw invalid({ cancellationReason: { problem: 'required' } });
  if (actor.role === 'user' && !CANCELLATION_REASONS.some((key) => key === reason)) {
    throw invalid({ cancellationReason: { problem: 'invalid' } });
  }
  return reason;
}

export async function cancelReservation(
  app: App,
  actor: AccountActor,
  id: string,
  form: Cancellation,
): Promise<Reservation> {
  const event = actor.role === 'user' ? 'cancelAsCustomer' : 'cancelAsProfessional';
  const cancelled = await changeReservation(app, actor, id, (locked) => {
    allow(locked, event);
    const blockTime = actor.role === 'professional' && form.blockTime;
    return cancel(locked, event, {
      ...form,
      blockTime,
      cancellationReason: reasonOf(locked, actor, form.cancellationReason),
    });
  });
  await closeCheckoutOf(app, id);
  return cancelled;
}

export function cancelForChanges(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, (locked) =>
    cancel(locked, 'cancelForChanges', { cancellationReason: 'tooManyChanges' }),
  );
}

/** Lets go of every hold of an account that is about to close. One that turns out to be paid stays. */
export async function releaseHolds(app: App, actor: AccountActor): Promise<void> {
  for (const { id } of await reservationRows(app.db, actor).where('r.state', '=', 'held').execute()) {
    if ((await readWithPayment(app, actor, id)).state === 'held') await cancelReservation(app, actor, id, {});
  }
}
