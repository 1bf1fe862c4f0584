import type { Reservation } from '#contract/models/reservation.ts';
import type { AccountActor, App } from '#server/app.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { apply, changeReservation } from '#server/features/reservations/transitions.ts';

// What happens when no code was shown: the customer's phone was dead, or the customer never came.

export function askConfirmation(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, (locked) =>
    apply(locked, 'askConfirmation', { confirmationAskedAt: new Date(locked.tx.now) }),
  );
}

export function markNoShow(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    await apply(locked, 'markNoShow', { noShowAt: new Date(locked.tx.now), noShowForgiven: false });
    await updateBooks(locked.tx, id);
  });
}

/** The customer keeps the days that the mark gave them to report. */
export function undoNoShow(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    await apply(locked, 'undoNoShow', { contestedAt: null });
    await updateBooks(locked.tx, id);
  });
}
