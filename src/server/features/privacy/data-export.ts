import { sql } from 'kysely';
import type { Locale } from '#domain/locale.ts';
import type { AccountActor, Scope, Site } from '#server/app.ts';
import { type Batches, batchesOf, mapBatches } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { listSessions } from '#server/features/accounts/sessions.ts';
import { IS_KEPT } from '#server/features/agenda/clients/records/erasure.ts';
import { exportRecords } from '#server/features/agenda/clients/records/archive.ts';
import { exportBusyCalendars } from '#server/features/agenda/busy-calendars/subscriptions.ts';
import { pairedPhones } from '#server/features/agenda/phones/pairing.ts';
import { allPackages } from '#server/features/billing/packages/package-list.ts';
import { presentCase } from '#server/features/cases/present.ts';
import { caseRows } from '#server/features/cases/rows.ts';
import { exportInvoicing } from '#server/features/invoices/commission/leaving.ts';
import { exportOwnInvoices } from '#server/features/invoices/customers/expenses.ts';
import { customerData } from '#server/features/marketplace/customer.ts';
import { notificationRows, presentNotification } from '#server/features/messaging/inbox.ts';
import { certificationsOf } from '#server/features/practice/certifications.ts';
import { professionalData } from '#server/features/practice/professional.ts';
import { exportCheck } from '#server/features/practice/register/checks.ts';
import { servicesOf } from '#server/features/practice/services.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { reservationRows } from '#server/features/reservations/rows.ts';
import { asAClient } from './as-a-client.ts';

/** Whole, since their addresses die with the account. */
function filesOf(db: Db, userId: string): Batches<object> {
  const own = db
    .selectFrom('files')
    .select(['id', 'name', 'mediaType', 'content'])
    .where('ownerId', '=', userId)
    .orderBy('id');
  return mapBatches(batchesOf(db, own, 'id', { size: 1 }), (files) =>
    files.map(({ id, name, mediaType, content }) => ({
      _id: id,
      name,
      content: `data:${mediaType};base64,${Buffer.from(content).toString('base64')}`,
    })),
  );
}

async function customerPart(site: Site, userId: string, locale: Locale): Promise<object> {
  const { db } = site;
  return {
    profile: await customerData(site, userId, locale),
    ...(await asAClient(db, userId)),
    relatives: await db
      .selectFrom('relatives')
      .select(['id as _id', 'firstName', 'lastName', 'deletedAt as removedAt'])
      .where('userId', '=', userId)
      .orderBy('id')
      .execute(),
    coupons: await db
      .selectFrom('coupons')
      .select(['code', 'value', 'isRedeemed'])
      .where('userId', '=', userId)
      .orderBy('id')
      .execute(),
    waitingList: await db
      .selectFrom('waits as w')
      .innerJoin('services as s', 's.id', 'w.serviceId')
      .select(['w.professionalId', 's.name as serviceName', 'w.mode', 'w.day', 'w.home as coordinates'])
      .where('w.userId', '=', userId)
      .orderBy('w.id')
      .execute(),
  };
}

async function professionalPart(scope: Scope & Site, professionalId: string, locale: Locale): Promise<object> {
  const { db } = scope;
  return {
    profile: await professionalData(scope, professionalId, locale),
    services: await servicesOf(db, professionalId),
    certifications: await certificationsOf(db, professionalId),
    packages: allPackages(scope, professionalId),
    tillPayments: batchesOf(
      db,
      db
        .selectFrom('payments')
        .select([
          'id as _id',
          sql<string>`coalesce(reservation_id, order_id)`.as('billId'),
          'method',
          'amount',
          'paidAt',
        ])
        .where('professionalId', '=', professionalId)
        .where('method', '<>', 'card')
        .where('isVoid', '=', false)
        .orderBy('paidAt')
        .orderBy('id'),
      'id',
    ),
    registration: await exportCheck(db, professionalId),
    otherCalendars: await exportBusyCalendars(scope, professionalId),
    periods: batchesOf(
      db,
      db
        .selectFrom('periods')
        .select(['kind', 'startsAt', 'endsAt', 'note'])
        .where('professionalId', '=', professionalId)
        .orderBy('startsAt')
        .orderBy('id'),
      'id',
    ),
    clients: batchesOf(
      db,
      db
        .selectFrom('clients')
        .select(['id as _id', 'name', 'phoneNumber', 'email', 'birthDate', 'fiscalCode', 'billingAddress', 'notes'])
        .select('objectsToTs')
        .where('professionalId', '=', professionalId)
        .where('deletedAt', 'is', null)
        .orderBy('id'),
      'id',
      { still: IS_KEPT },
    ),
    ...exportRecords(db, professionalId),
    ...(await exportInvoicing(scope, professionalId)),
  };
}

/** Whatever can grow long is left as batches, to be read while the answer is sent. */
export async function exportData(
  scope: Scope & Site,
  actor: AccountActor,
  locale: Locale,
): Promise<{ exportedAt: string; [part: string]: unknown }> {
  const { db } = scope;
  const { userId } = actor;
  const reviews = db
    .selectFrom('reviews')
    .select(['reservationId', 'rating', 'review', 'reply', 'createdAt'])
    .orderBy('id');
  const reservations = reservationRows(db, actor).orderBy('r.startsAt').orderBy('r.id');
  const cases = caseRows(db, actor).orderBy('c.createdAt').orderBy('c.id');
  return {
    exportedAt: new Date(scope.now).toISOString(),
    ...(await db
      .selectFrom('users')
      .select(['createdAt as registeredAt', 'consents', 'pendingEmail'])
      .where('id', '=', userId)
      .executeTakeFirst()),
    ...(actor.role === 'user'
      ? await customerPart(scope, userId, locale)
      : await professionalPart(scope, actor.professionalId, locale)),
    ...(actor.role === 'user' && (await exportOwnInvoices(db, actor))),
    ...(actor.role === 'professional' && { pairedPhones: await pairedPhones(db, userId) }),
    reservations: mapBatches(batchesOf(db, reservations, 'r.id'), (rows) => presentAll(scope, rows, actor)),
    reviews: batchesOf(
      db,
      actor.role === 'user'
        ? reviews.where('authorId', '=', userId)
        : reviews.where('professionalId', '=', actor.professionalId),
      'id',
    ),
    cases: mapBatches(batchesOf(db, cases, 'c.id', { size: 1 }), (rows) =>
      Promise.all(rows.map((row) => presentCase(scope, row, actor, locale))),
    ),
    logins: await listSessions(db, userId, ''),
    files: filesOf(db, userId),
    notifications: mapBatches(batchesOf(db, notificationRows(db, userId), 'n.id'), (rows) =>
      rows.map((row) => presentNotification(row, locale)),
    ),
    contactRequests: await db
      .selectFrom('contactRequests')
      .select(['type', 'text', 'createdAt'])
      .where('userId', '=', userId)
      .orderBy('id')
      .execute(),
  };
}
