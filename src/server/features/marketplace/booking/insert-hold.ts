import { randomBytes, randomInt } from 'node:crypto';
import { type Insertable, sql } from 'kysely';
import type { NewReservation } from '#contract/endpoints/booking.ts';
import { quoteOf, totalOf } from '#domain/money.ts';
import { ownCommissionOf } from '#domain/own-clients.ts';
import { priceAt } from '#domain/service.ts';
import { MINUTE } from '#domain/time.ts';
import { SHORT_CODE_ALPHABET, SHORT_CODE_LENGTH } from '#domain/visit-code.ts';
import { newId } from '#server/db/ids.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Tables } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { reserveCoupon } from '#server/features/billing/coupons.ts';
import { readRelative } from '#server/features/reservations/people/relatives.ts';
import { type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import type { Tx } from '#server/transaction.ts';
import type { Facts } from './facts.ts';
import type { Terms } from './terms.ts';

function newVisitCodes(): { qrSecret: string; shortCode: string } {
  const letters = Array.from(
    { length: SHORT_CODE_LENGTH },
    () => SHORT_CODE_ALPHABET[randomInt(SHORT_CODE_ALPHABET.length)],
  );
  return { qrSecret: randomBytes(16).toString('hex'), shortCode: letters.join('') };
}

function commissionOf({ service, ownBy, ownCommission }: Facts, { paysAtShop }: NewReservation): number {
  if (paysAtShop) return 0;
  return ownBy ? ownCommissionOf(service.commission, ownCommission) : service.commission;
}

const GIVEN = [
  'id',
  'buyerId',
  'address',
  'lng',
  'lat',
  'qrSecret',
  'shortCode',
  'performedServiceId',
  'professionalId',
  'ownBy',
  'paysAtShop',
  'startsAt',
  'endsAt',
  'mode',
  'additionalInfo',
  'serviceId',
  'serviceName',
  'serviceDescription',
  'quote',
  'couponId',
  'relativeId',
  'holdExpiresAt',
  'heldUntil',
  'createdAt',
  'updatedAt',
] as const;

type Given = Required<Pick<Insertable<Tables['reservations']>, (typeof GIVEN)[number]>>;

/** In one round trip: within the query, the new row goes by its table's name. */
const insertAndRead = precompiled((db, values: Blanks<Given>) => {
  const inserted = db.with('reservations', (within) =>
    within
      .insertInto('reservations')
      .columns([...GIVEN, 'origin', 'state'])
      .expression(sql`values (${sql.join(GIVEN.map((column) => values[column]))}, 'marketplace', 'held')`)
      .returningAll(),
  );
  return reservationRows(inserted, 'server');
});

/** Freezes the price, with the coupon that it reserves. */
export async function insertHold(
  tx: Tx,
  buyerId: string,
  form: NewReservation,
  facts: Facts,
  { place, deadline }: Terms,
): Promise<ReservationRow> {
  const { service, ownBy } = facts;
  const { professionalId } = service;
  const commission = commissionOf(facts, form);
  const hold = { id: newId(), buyerId };
  const coupon = form.couponId ? await reserveCoupon(tx.db, form.couponId, { ...hold, commission }) : 0;
  const quote = quoteOf(priceAt(service, form.mode), commission, coupon);
  const total = totalOf(quote);
  if ((form.expectedTotal ?? total) !== total) throw new Failure('priceChanged');

  const [row] = await insertAndRead(tx.db, {
    ...hold,
    ...place,
    ...newVisitCodes(),
    performedServiceId: newId(),
    professionalId,
    ownBy,
    paysAtShop: form.paysAtShop ?? false,
    startsAt: new Date(form.from),
    endsAt: new Date(form.from + service.duration * MINUTE),
    mode: form.mode,
    additionalInfo: form.additionalInfo ?? null,
    serviceId: form.serviceId,
    serviceName: service.name,
    serviceDescription: service.description,
    quote: JSON.stringify(quote),
    couponId: form.couponId ?? null,
    relativeId: form.relativeId ? (await readRelative(tx.db, buyerId, form.relativeId))._id : null,
    holdExpiresAt: deadline,
    heldUntil: deadline,
    createdAt: new Date(tx.now),
    updatedAt: new Date(tx.now),
  });
  return found(row);
}
