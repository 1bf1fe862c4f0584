import type { Closure } from '#contract/endpoints/planning.ts';
import type { ClosedBooking, ClosurePlan } from '#contract/models/closure.ts';
import { outcomeOf } from '#domain/closure.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { endHold } from '#server/features/marketplace/booking/end-hold.ts';
import { cancel } from '#server/features/marketplace/changes/cancellation.ts';
import { offerOf } from '#server/features/marketplace/changes/move-requests.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { isClosed, savePeriods } from '#server/features/reservations/availability/periods.ts';
import { apply, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import { transact } from '#server/transaction.ts';
import { planClosure } from './closure-plan.ts';

const startsOf = ({ options }: { options: string[] }): number[] => options.map((from) => Date.parse(from));

async function settleBooking(locked: Locked, booking: ClosedBooking, { decision, message }: Closure): Promise<void> {
  const outcome = outcomeOf(booking, decision);
  if (outcome === 'endHold') return endHold(locked, 'noLongerAvailable');
  if (outcome === 'refund') return cancel(locked, 'cancelAsProfessional', { cancellationReason: message });
  // It takes the place of any request of the customer's: now it is the professional who cannot keep the time.
  return apply(locked, 'proposeForClosure', {
    ...offerOf(locked, startsOf(booking), 'proposed'),
    moveAskedLate: false,
    moveMessage: message,
  });
}

/** Starts in the closed time can no longer be taken in any case. This puts others in their place. */
function renewOffer(locked: Locked, offer: ClosurePlan['offers'][number]): Promise<void> {
  const moveState = locked.row.moveState === 'proposed' ? 'proposed' : 'offered';
  const keepsSome = offer.options.some((from) => locked.row.movingOptions.includes(from));
  return apply(locked, 'renewOptions', {
    ...offerOf(locked, startsOf(offer), moveState),
    ...(keepsSome && locked.row.chooseBy && { chooseBy: locked.row.chooseBy }),
  });
}

/** Closes the time and deals with every booking in it as the plan that was shown says, or does nothing. */
export async function closeTime(app: App, actor: ProfessionalActor, form: Closure): Promise<ClosurePlan> {
  const { professionalId } = actor;
  const done = await transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    const plan = await planClosure(tx, actor, form);
    const affected = plan.bookings.filter((booking) => outcomeOf(booking, form.decision) !== null);
    if (plan.version !== form.version) {
      const isRepeat = affected.length === 0 && (await isClosed(tx, professionalId, form));
      if (isRepeat) return plan;
      throw new Failure('closureChanged');
    }
    await savePeriods(tx, professionalId, 'timeOff', [form]);
    for (const booking of affected)
      await settleBooking(await lockReservation(tx, 'server', booking._id), booking, form);
    for (const offer of plan.offers.filter(({ options }) => options.length > 0))
      await renewOffer(await lockReservation(tx, actor, offer._id), offer);
    return plan;
  });
  for (const { _id } of done.bookings.filter(({ kind }) => kind === 'held')) await closeCheckoutOf(app, _id);
  return done;
}
