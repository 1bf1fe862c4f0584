import type { App } from '#server/app.ts';
import { endHold, keepOrEndHold, unkeepableHolds } from '#server/features/marketplace/booking/end-hold.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact } from '#server/transaction.ts';
import { openCheckoutOf, settle } from './settle.ts';

/** Shuts the reservation's card page, settling it if it was paid after all. If Stripe is away, a later sweep does. */
export async function closeCheckoutOf(app: App, reservationId: string): Promise<void> {
  const checkout = await openCheckoutOf(app, reservationId);
  if (!checkout) return;
  const state = await app.payments
    .closeCheckout(checkout.sessionId)
    .catch((err: unknown) => app.log.warn({ err }, 'card page left open'));
  if (state) await settle(app, checkout, state);
}

export async function expireHolds(app: App): Promise<void> {
  const due = await app.db
    .selectFrom('reservations')
    .select('id')
    .where('state', '=', 'held')
    .where('holdExpiresAt', '<=', new Date(app.clock.now()))
    .execute();
  await forEach(app, due, async ({ id }) => {
    await closeCheckoutOf(app, id);
    await transact(app, async (tx) => {
      const locked = await lockReservation(tx, 'server', id);
      // A card page that could not be shut can be paid until its own expiry: the slot stays theirs until then.
      const mayStillBePaid = tx.now < ((await openCheckoutOf(tx, id))?.expiresAt.getTime() ?? 0);
      if (locked.row.state === 'held' && !mayStillBePaid) await endHold(locked);
    });
  });
}

/** Ends the holds that can no longer be kept and shuts their card pages: everybody's, or one professional's. */
export async function withdrawUnkeepableHolds(app: App, professionalId?: string): Promise<void> {
  await forEach(app, await unkeepableHolds(app.db, { professionalId }), async (id) => {
    const isKept = await transact(app, async (tx) => keepOrEndHold(await lockReservation(tx, 'server', id)));
    if (!isKept) await closeCheckoutOf(app, id);
  });
}

/** Card pages that outlived their hold. Money paid on one is found here even if its webhook never comes. */
export async function closeStrayCheckouts(app: App): Promise<void> {
  const stray = await app.db
    .selectFrom('checkouts')
    .innerJoin('reservations', 'reservations.id', 'checkouts.reservationId')
    .select('reservationId')
    .where('status', '=', 'open')
    .where('state', '<>', 'held')
    .execute();
  await forEach(app, stray, ({ reservationId }) => closeCheckoutOf(app, reservationId));
}
