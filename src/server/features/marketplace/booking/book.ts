import { randomBytes, randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { startRefusal } from '#domain/availability.ts';
import { MAX_LIVE_HOLDS } from '#domain/limits.ts';
import { splitPrice } from '#domain/money.ts';
import { dayOf, MINUTE, singleDay } from '#domain/time.ts';
import { covers } from '#domain/venue.ts';
import { SHORT_CODE_ALPHABET, SHORT_CODE_LENGTH } from '#domain/visit-code.ts';
import type { App, CustomerActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { reserveCoupon } from '#server/features/billing/coupons.ts';
import { readWithPayment } from '#server/features/marketplace/checkout/checkout.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { lockProfessional, lockProfessionalOf } from '#server/features/practice/locks.ts';
import {
  type BookableService,
  loadBookableService,
  requireMode,
  visitOf,
} from '#server/features/reservations/availability/bookable-service.ts';
import { readReservation } from '#server/features/reservations/present.ts';
import { lockReservation } from '#server/features/reservations/transitions.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { allowedMinutes } from './allowance.ts';
import { endHold } from './end-hold.ts';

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
  service: BookableService,
  { mode, address, coordinates }: NewReservation,
): Pick<Hold, 'address' | 'lng' | 'lat'> {
  requireMode(service, mode);
  if (mode === 'store') return { address: service.address, lng: service.lng, lat: service.lat };

  if (!address) throw invalid({ address: { problem: 'required' } });
  if (!coordinates) throw invalid({ coordinates: { problem: 'coordinatesInvalid' } });
  if (!covers(service, mode, coordinates)) throw invalid({ address: { problem: 'outOfRange' } });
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

function isSameRequest(hold: Hold, form: NewReservation, service: BookableService): boolean {
  const asked = {
    ...placeOfVisit(service, form),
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

/** When the new hold runs out. `own` is the customer's running hold of this very start, which it replaces. */
async function deadlineOf(
  tx: Tx,
  buyerId: string,
  form: NewReservation,
  service: BookableService,
  own?: Hold,
): Promise<Date> {
  const visit = visitOf(service, form.mode, form.coordinates);
  const latest = tx.now + (await allowedMinutes(tx, service.professionalId, buyerId)) * MINUTE;
  const usual = startRefusal(service.calendar, visit, form.from, tx.now);
  // Whoever booked in time may still change the details, though not gain time by it.
  const kept = usual === 'tooSoon' ? own?.holdExpiresAt : undefined;
  const refusal = kept ? startRefusal({ ...service.calendar, minNoticeMinutes: 0 }, visit, form.from, tx.now) : usual;
  if (refusal) throw new Failure(refusal, refusal === 'offGrid' ? { from: { problem: refusal } } : {});
  return new Date(Math.min(latest, kept?.getTime() ?? latest));
}

async function insertHold(
  tx: Tx,
  buyerId: string,
  form: NewReservation,
  service: BookableService,
  own?: Hold,
): Promise<string> {
  const place = placeOfVisit(service, form);
  const deadline = await deadlineOf(tx, buyerId, form, service, own);

  const { professionalId, price, commission } = service;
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
      endsAt: new Date(form.from + service.duration * MINUTE),
      mode: form.mode,
      additionalInfo: form.additionalInfo ?? null,
      serviceId: form.serviceId,
      serviceName: service.name,
      serviceDescription: service.description,
      price,
      commissionAmount,
      discountAmount,
      couponId: form.couponId ?? null,
      holdExpiresAt: deadline,
      heldUntil: deadline,
      createdAt: new Date(tx.now),
      updatedAt: new Date(tx.now),
    })
    .execute();
  return hold.id;
}

/** The holds that this request may end. One that was paid a moment ago is found out first, and so stands. */
async function holdsAtStake(app: App, actor: CustomerActor, { couponId, from }: NewReservation): Promise<Hold[]> {
  const holds = (await findHolds(app.db, { buyerId: actor.userId })).filter(
    (hold) => hold.startsAt.getTime() === from || (couponId && hold.couponId === couponId),
  );
  for (const { id, paymentStarted } of holds) if (paymentStarted) await readWithPayment(app, actor, id);
  return holds;
}

/** The service's professional, and another whose hold may end: in the order of their ids, so that two never deadlock. */
async function lockAgendas(tx: Tx, serviceId: string, otherId?: string): Promise<void> {
  if (!otherId) return lockProfessionalOf(tx, 'services', serviceId);
  const service = tx.db.selectFrom('services').select('professionalId').where('id', '=', serviceId);
  const { professionalId } = found(await service.executeTakeFirst());
  for (const id of [professionalId, otherId].toSorted()) await lockProfessional(tx, id);
}

export async function book(app: App, actor: CustomerActor, form: NewReservation): Promise<Reservation> {
  const { userId } = actor;
  const day = singleDay(dayOf(form.from));
  const atStake = await holdsAtStake(app, actor, form);
  const couponHolder = atStake.find(({ couponId }) => couponId !== null && couponId === form.couponId);
  let ended: Hold[] = [];

  const reservation = await transact(app, async (tx) => {
    await lockAgendas(tx, form.serviceId, couponHolder?.professionalId);
    const holds = await lockHoldsOf(tx, userId);
    let service = await loadBookableService(tx.db, form.serviceId, day);
    if (form.phoneNumber)
      await tx.db.updateTable('users').set({ phoneNumber: form.phoneNumber }).where('id', '=', userId).execute();

    const own = holds.find(
      (hold) => hold.professionalId === service.professionalId && hold.startsAt.getTime() === form.from,
    );
    const running = own && isRunning(own, tx.now) ? own : undefined;
    if (running && isSameRequest(running, form, service)) return readReservation(tx, actor, running.id);

    // A hold's total is frozen, so the one that gives up its coupon ends. A refusal below undoes this.
    ended = holds.filter((hold) => hold === own || hold.id === couponHolder?.id);
    for (const hold of ended)
      await endHold(await lockReservation(tx, 'server', hold.id), hold === own ? undefined : 'couponMoved');
    if (ended.length > 0) service = await loadBookableService(tx.db, form.serviceId, day);

    if (holds.filter((hold) => !ended.includes(hold) && isRunning(hold, tx.now)).length >= MAX_LIVE_HOLDS)
      throw new Failure('tooManyHolds');
    return readReservation(tx, actor, await insertHold(tx, userId, form, service, running));
  });

  for (const { id, paymentStarted } of ended) if (paymentStarted) await closeCheckoutOf(app, id);
  return reservation;
}
