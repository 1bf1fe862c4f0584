import { randomBytes, randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { startRefusal } from '#domain/availability.ts';
import { distanceKm } from '#domain/geo.ts';
import { HOLD_MINUTES, MAX_LIVE_HOLDS } from '#domain/limits.ts';
import { splitPrice } from '#domain/money.ts';
import { dayOf, MINUTE, singleDay } from '#domain/time.ts';
import { offersMode } from '#domain/venue.ts';
import { SHORT_CODE_ALPHABET, SHORT_CODE_LENGTH } from '#domain/visit-code.ts';
import type { App, CustomerActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { Failure, invalid } from '#server/failure.ts';
import { loadOffer, type Offer, visitOf } from '#server/features/availability/offers.ts';
import { endHold, closeCheckoutOf } from '#server/features/payments/holds.ts';
import { lockProfessionalOf } from '#server/features/reservations/locks.ts';
import { readReservation } from '#server/features/reservations/present.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { reserveCoupon } from './coupons.ts';

const findHolds = precompiled((db, { buyerId }: Blanks<{ buyerId: string }>) =>
  db
    .selectFrom('reservations')
    .select(['id', 'professionalId', 'serviceId', 'startsAt', 'holdExpiresAt', 'paymentStarted'])
    .select(['mode', 'address', 'lng', 'lat', 'additionalInfo', 'couponId', 'price', 'discountAmount'])
    .where('buyerId', '=', buyerId)
    // A literal, so that a prepared plan can use the index of holds.
    .where('state', '=', sql.lit('held')),
);
type Hold = Awaited<ReturnType<typeof findHolds>>[number];

export function newVisitCodes(): { qrSecret: string; shortCode: string } {
  const letters = Array.from(
    { length: SHORT_CODE_LENGTH },
    () => SHORT_CODE_ALPHABET[randomInt(SHORT_CODE_ALPHABET.length)],
  );
  return { qrSecret: randomBytes(16).toString('hex'), shortCode: letters.join('') };
}

function placeOfVisit(
  offer: Offer,
  { mode, address, coordinates }: NewReservation,
): Pick<Hold, 'address' | 'lng' | 'lat'> {
  if (!offer.isListed) throw new Failure('professionalUnavailable');
  if (!offersMode(offer, mode)) throw new Failure('modeUnavailable');
  if (mode === 'store') return { address: offer.address, lng: offer.lng, lat: offer.lat };

  if (!address) throw invalid({ address: { problem: 'required' } });
  if (!coordinates) throw invalid({ coordinates: { problem: 'coordinatesInvalid' } });
  if (distanceKm([offer.lng, offer.lat], coordinates) > offer.range)
    throw invalid({ address: { problem: 'outOfRange' } });
  return { address, lng: coordinates[0], lat: coordinates[1] };
}

/** The customer's lock keeps their limit of holds, and their coupons, right across professionals. */
async function lockHoldsOf({ db }: Tx, buyerId: string): Promise<Hold[]> {
  const buyer = await db
    .selectFrom('users')
    .select('deletedAt')
    .where('id', '=', buyerId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  if (buyer.deletedAt) throw new Failure('loginRequired');
  return findHolds(db, { buyerId });
}

const isRunning = (hold: Hold, now: number): boolean => now < (hold.holdExpiresAt?.getTime() ?? 0);

function isSameRequest(hold: Hold, form: NewReservation, offer: Offer): boolean {
  const asked = {
    ...placeOfVisit(offer, form),
    serviceId: form.serviceId,
    mode: form.mode,
    couponId: form.couponId ?? null,
    additionalInfo: form.additionalInfo ?? null,
  };
  const total = hold.price - hold.discountAmount;
  return (
    (form.expectedTotal ?? total) === total &&
    Object.entries(asked).every(([key, value]) => hold[key as keyof typeof asked] === value)
  );
}

async function insertHold(tx: Tx, buyerId: string, form: NewReservation, offer: Offer): Promise<string> {
  const place = placeOfVisit(offer, form);
  const refusal = startRefusal(offer.calendar, visitOf(offer, form.mode, form.coordinates), form.from, tx.now);
  if (refusal) throw new Failure(refusal, refusal === 'offGrid' ? { from: { problem: refusal } } : {});

  const { professionalId, price, commission } = offer;
  const hold = { id: newId(), buyerId, commission };
  const coupon = form.couponId ? await reserveCoupon(tx.db, form.couponId, hold) : 0;
  const { total, discountAmount, commissionAmount } = splitPrice(price, commission, coupon);
  if ((form.expectedTotal ?? total) !== total) throw new Failure('priceChanged');

  await tx.db
    .insertInto('reservations')
    .values({
      ...hold,
      ...place,
      ...newVisitCodes(),
      performedServiceId: newId(),
      professionalId,
      origin: 'marketplace',
      state: 'held',
      startsAt: new Date(form.from),
      endsAt: new Date(form.from + offer.duration * MINUTE),
      mode: form.mode,
      additionalInfo: form.additionalInfo ?? null,
      serviceId: form.serviceId,
      serviceName: offer.name,
      serviceDescription: offer.description,
      price,
      commissionAmount,
      discountAmount,
      couponId: form.couponId ?? null,
      holdExpiresAt: new Date(tx.now + HOLD_MINUTES * MINUTE),
      createdAt: new Date(tx.now),
      updatedAt: new Date(tx.now),
    })
    .execute();
  return hold.id;
}

export async function book(app: App, actor: CustomerActor, form: NewReservation): Promise<Reservation> {
  const day = singleDay(dayOf(form.from));
  let replaced: Hold | undefined;

  const reservation = await transact(app, async (tx) => {
    await lockProfessionalOf(tx, 'services', form.serviceId);
    const holds = await lockHoldsOf(tx, actor.userId);
    let offer = await loadOffer(tx.db, form.serviceId, day);

    const own = holds.find(
      (hold) => hold.professionalId === offer.professionalId && hold.startsAt.getTime() === form.from,
    );
    if (own && isRunning(own, tx.now) && isSameRequest(own, form, offer)) return readReservation(tx, actor, own.id);
    if (own) {
      await endHold(await lockReservation(tx, 'server', own.id));
      replaced = own;
      offer = await loadOffer(tx.db, form.serviceId, day);
    }
    if (holds.filter((hold) => hold !== own && isRunning(hold, tx.now)).length >= MAX_LIVE_HOLDS)
      throw new Failure('tooManyHolds');
    return readReservation(tx, actor, await insertHold(tx, actor.userId, form, offer));
  });

  if (replaced?.paymentStarted) await closeCheckoutOf(app, replaced.id);
  return reservation;
}
