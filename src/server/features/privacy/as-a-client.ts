import { sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';
import { PRICE } from '#server/features/reservations/money.ts';
import { linksOf } from '#server/features/reservations/people/links.ts';

/**
 * What professionals hold of the customer in their own lists. Their private notes are theirs to disclose, and so is a
 * record that was joined or merged: a mistake there would hand over somebody else's details and visits.
 */
export async function asAClient(db: Db, userId: string): Promise<object> {
  const cards = db
    .selectFrom('clients as c')
    .innerJoin('professionals as p', 'p.id', 'c.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['c.professionalId', sql<string>`owner.first_name || ' ' || owner.last_name`.as('professionalName')])
    .where('c.userId', '=', userId);
  const clientIds = (await linksOf(db, 'userId', userId)).map(({ clientId }) => clientId);
  const listed = cards.select('c.name').where('c.deletedAt', 'is', null).orderBy('c.id');
  const hasNotes = sql<boolean>`c.notes is not null or exists (select from visit_notes where client_id = c.id)
    or exists (select from client_attachments where client_id = c.id)`;
  return {
    clientCards: await listed
      .select(['c.phoneNumber', 'c.email', 'c.birthDate', 'c.fiscalCode', 'c.billingAddress', 'c.objectsToTs'])
      .select(hasNotes.as('hasPrivateNotes'))
      .where('c.isJoined', '=', false)
      .execute(),
    cardsKeptByProfessionals: await listed.where('c.isJoined', '=', true).execute(),
    namesOnSales: await db
      .selectFrom('orders as o')
      .innerJoin('clients as c', 'c.id', 'o.clientId')
      .select(['o.reservationId', 'o.clientName'])
      .where(sql<boolean>`c.id = any(${clientIds})`)
      .where(sql<boolean>`(o.payer_id = ${userId} or (c.user_id = ${userId} and not c.is_joined))`)
      .orderBy('o.id')
      .execute(),
    packages: await cards
      .innerJoin('orders as o', 'o.clientId', 'c.id')
      .innerJoin('packages as k', 'k.id', 'o.id')
      .select(['o.createdAt as soldAt', 'o.serviceName', 'o.price', 'k.sessions', 'k.returnedSessions'])
      .where('k.isVoid', '=', false)
      .where('c.isJoined', '=', false)
      .orderBy('o.id')
      .execute(),
    tillPayments: await cards
      .innerJoin('orders as o', 'o.clientId', 'c.id')
      .innerJoin('payments as t', 't.orderId', 'o.id')
      .select(['t.paidAt', 't.method', 't.amount', 'o.serviceName'])
      .where('t.method', '<>', 'card')
      .where('t.isVoid', '=', false)
      .where('c.isJoined', '=', false)
      .orderBy('t.paidAt')
      .orderBy('t.id')
      .execute(),
    directBookings: await cards
      .innerJoin('reservations as r', 'r.clientId', 'c.id')
      .select([
        'r.startsAt as from',
        'r.endsAt as to',
        'r.state',
        'r.mode',
        'r.address',
        'r.serviceName',
        PRICE.as('price'),
      ])
      .where('r.origin', '=', 'direct')
      .where('c.isJoined', '=', false)
      .orderBy('r.startsAt')
      .orderBy('r.id')
      .execute(),
  };
}
