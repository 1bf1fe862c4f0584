import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { FoundReservation } from '#contract/models/backoffice/reservations.ts';
import { totalOf } from '#domain/money.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { PAYMENT_INTENT_ID, REFUND, TERMS } from '#server/features/reservations/money.ts';
import { listed, type Listing } from './input.ts';
import { accountNamed, partyOf } from './look-up.ts';
import { isSoughtAccount, reservationsWithId } from './matching.ts';
import { existing, refusal } from './refusal.ts';
import { type Sought, soughtIn } from './search-terms.ts';

// Only those made through Premura. What is booked can tell of a person's health, and the operator has no need of it.

/** A common surname would otherwise sort a large part of all reservations. */
const MAX_ACCOUNTS = 200;

async function isSought(db: Db, sought: Sought): Promise<RawBuilder<boolean>> {
  const ids = 'ids' in sought ? await reservationsWithId(db, sought.ids) : [];
  if (ids.length > 0) return sql`r.id = any(${ids})`;
  const accounts = await db
    .selectFrom('users')
    .leftJoin('professionals', 'professionals.userId', 'users.id')
    .select(['users.id', 'professionals.id as professionalId'])
    .where(await isSoughtAccount(db, sought))
    .limit(MAX_ACCOUNTS + 1)
    .execute();
  if (accounts.length > MAX_ACCOUNTS) throw refusal('searchTooWide');
  const professionalIds = accounts.flatMap(({ professionalId }) => professionalId ?? []);
  return sql`(r.buyer_id = any(${accounts.map(({ id }) => id)}) or r.professional_id = any(${professionalIds}))`;
}

async function reservationsWhere(
  db: Db,
  condition: RawBuilder<boolean>,
  listing: Listing,
): Promise<Page<FoundReservation>> {
  const reservations = db
    .selectFrom('reservations as r')
    .innerJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .innerJoin('professionals as p', 'p.id', 'r.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select([
      'r.id',
      'startsAt',
      'endsAt',
      'state',
      partyOf('buyer').as('customer'),
      partyOf('owner').as('professional'),
    ])
    .select([TERMS.as('terms'), REFUND.as('refund'), PAYMENT_INTENT_ID.as('paymentIntentId')])
    .where(condition);
  const { items, total } = await listed(reservations.orderBy('startsAt', 'desc').orderBy('r.id'), listing);
  return {
    total,
    items: items.map(({ id, startsAt, endsAt, terms, refund, ...reservation }) => ({
      _id: id,
      from: startsAt.toISOString(),
      to: endsAt.toISOString(),
      ...reservation,
      total: totalOf(terms),
      refunded: refund?.amount ?? 0,
      refundStatus: refund?.status ?? null,
    })),
  };
}

/** By any id of theirs or of their money, or by whatever finds one of their sides. */
export async function findReservations(
  { db }: App,
  { text, ...listing }: Listing & { text: string },
): Promise<Page<FoundReservation>> {
  return reservationsWhere(db, await isSought(db, soughtIn(text)), listing);
}

/** All of them, or those that `of` finds, which must then name something. */
export async function listReservations(
  app: App,
  { of, ...listing }: Listing & { of?: string },
): Promise<Page<FoundReservation>> {
  if (of === undefined) return reservationsWhere(app.db, sql`true`, listing);
  const found = await findReservations(app, { text: of, ...listing });
  if (found.total === 0) await accountNamed(app.db, of, 'reservation, payment or account');
  return found;
}

export async function readFoundReservation(db: Db, id: string): Promise<FoundReservation> {
  return existing((await reservationsWhere(db, sql`r.id = ${id}`, {})).items[0], `reservation ${id}`);
}
