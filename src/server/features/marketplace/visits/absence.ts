import type { Reservation } from '#contract/models/reservation.ts';
import type { AccountActor, App } from '#server/app.ts';
import { fileContactRequest } from '#server/features/accounts/contact.ts';
import { updateBooks } from '#server/features/billing/books/update.ts';
import { apply, changeReservation } from '#server/features/reservations/transitions.ts';
import { markPerformed } from './validation.ts';

// What happens when no code was shown: the customer's phone was dead, or the customer never came.

export function askConfirmation(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, (locked) =>
    apply(locked, 'askConfirmation', { confirmationAskedAt: new Date(locked.tx.now) }),
  );
}

export function confirmVisit(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, (locked) => markPerformed(locked, 'confirmVisit'));
}

export function markNoShow(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    await apply(locked, 'markNoShow', { noShowAt: new Date(locked.tx.now) });
    await updateBooks(locked.tx, id);
  });
}

/** If it is marked again, it can be contested again. */
export function undoNoShow(app: App, actor: AccountActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    await apply(locked, 'undoNoShow', { noShowAt: null, contestedAt: null });
    await updateBooks(locked.tx, id);
  });
}

export function contestNoShow(app: App, actor: AccountActor, id: string, text: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    await apply(locked, 'contestNoShow', { contestedAt: new Date(locked.tx.now) });
    await fileContactRequest(locked.tx, { userId: actor.userId }, { type: 'noShowContest', text, reservationId: id });
  });
}
