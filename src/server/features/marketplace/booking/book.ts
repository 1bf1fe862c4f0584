import { isDeepStrictEqual } from 'node:util';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { App, CustomerActor } from '#server/app.ts';
import { readWithPayment } from '#server/features/marketplace/checkout/checkout.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import {
  confirmUnpaid,
  requirePayAtShop,
  sameShopBooking,
} from '#server/features/marketplace/own-clients/pay-at-shop.ts';
import { present, readReservation } from '#server/features/reservations/present.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { endHold } from './end-hold.ts';
import { type Facts, type Hold, loadFacts, lockParties } from './facts.ts';
import { insertHold } from './insert-hold.ts';
import { isRunning, placeOfVisit, termsOf } from './terms.ts';

const hasCoupon = (hold: Hold, { couponId }: NewReservation): boolean =>
  hold.couponId !== null && hold.couponId === couponId;

async function savePhone({ db }: Tx, { userId }: CustomerActor, { phoneNumber }: NewReservation): Promise<void> {
  if (phoneNumber) await db.updateTable('users').set({ phoneNumber }).where('id', '=', userId).execute();
}

/** It passes every check that a hold does, but needs no listing: that would ask for a Stripe account. */
async function bookAtShop(
  tx: Tx,
  userId: string,
  form: NewReservation,
  facts: Facts,
  replaced?: Hold,
): Promise<string> {
  const same = await sameShopBooking(tx, userId, form);
  if (same) return same;
  await requirePayAtShop(tx, userId, { ...form, professionalId: facts.service.professionalId });
  const terms = termsOf({ ...facts, service: { ...facts.service, isListed: true } }, form, tx.now, replaced);
  const { id } = await insertHold(tx, userId, { ...form, expectedTotal: undefined }, facts, terms);
  await confirmUnpaid(tx, id, form.expectedTotal);
  return id;
}

async function placeHold(
  tx: Tx,
  actor: CustomerActor,
  form: NewReservation,
  facts: Facts,
  replaced?: Hold,
): Promise<Reservation> {
  if (form.paysAtShop) return readReservation(tx, actor, await bookAtShop(tx, actor.userId, form, facts, replaced));
  return present(tx, await insertHold(tx, actor.userId, form, facts, termsOf(facts, form, tx.now, replaced)), actor);
}

function isAsAsked(held: Reservation, form: NewReservation, { service, ownBy }: Facts): boolean {
  if (form.paysAtShop || ownBy !== (held.ownBy ?? null)) return false;
  const { address, lng, lat } = placeOfVisit(service, form);
  const asked = {
    address,
    coordinates: [lng, lat],
    serviceId: form.serviceId,
    mode: form.mode,
    couponId: form.couponId ?? null,
    additionalInfo: form.additionalInfo ?? null,
    total: form.expectedTotal ?? held.total,
  };
  const isSamePerson = (form.relativeId ?? undefined) === held.relativeId;
  return isSamePerson && isDeepStrictEqual({ ...held, ...asked }, held);
}

/** The customer already holds this start, or has this coupon on a hold. */
async function bookAgain(app: App, actor: CustomerActor, form: NewReservation, atStake: Hold[]): Promise<Reservation> {
  // One that was paid a moment ago is found out first, and so stands.
  for (const { id, paymentStarted } of atStake) if (paymentStarted) await readWithPayment(app, actor, id);
  const couponHolder = atStake.find((hold) => hasCoupon(hold, form));
  let ended: Hold[] = [];

  const reservation = await transact(app, async (tx) => {
    await lockParties(tx, actor.userId, form.serviceId, couponHolder?.professionalId);
    const facts = await loadFacts(tx, actor.userId, form);
    await savePhone(tx, actor, form);

    const { holds, service } = facts;
    const own = holds.find((hold) => hold.professionalId === service.professionalId && hold.from === form.from);
    const running = own && isRunning(own, tx.now) ? own : undefined;
    const held = running && (await readReservation(tx, actor, running.id));
    if (held && isAsAsked(held, form, facts)) return held;

    // A hold's total is frozen, so the one that gives up its coupon ends. A refusal below undoes this.
    ended = holds.filter((hold) => hold === own || hold.id === couponHolder?.id);
    for (const hold of ended)
      await endHold(await lockReservation(tx, 'server', hold.id), hold === own ? undefined : 'couponMoved');
    return placeHold(tx, actor, form, await loadFacts(tx, actor.userId, form), running);
  });

  for (const { id, paymentStarted } of ended) if (paymentStarted) await closeCheckoutOf(app, id);
  return reservation;
}

export async function book(app: App, actor: CustomerActor, form: NewReservation): Promise<Reservation> {
  const outcome = await transact(app, async (tx) => {
    await lockParties(tx, actor.userId, form.serviceId);
    const facts = await loadFacts(tx, actor.userId, form);
    const atStake = facts.holds.filter((hold) => hold.from === form.from || hasCoupon(hold, form));
    // Ending a hold may take a call to Stripe and another professional's lock, and neither can be had from here.
    if (atStake.length > 0) return { atStake };
    await savePhone(tx, actor, form);
    return placeHold(tx, actor, form, facts);
  });
  return 'atStake' in outcome ? bookAgain(app, actor, form, outcome.atStake) : outcome;
}
