import type { Cancellation } from '#contract/endpoints/changes.ts';
import type { DirectBooking, Fit, Placing } from '#contract/endpoints/planning.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { directFit } from '#domain/availability.ts';
import { startsOf } from '#domain/direct-bookings.ts';
import { daysOfStarts, fitsIn, visitOf } from '#domain/fits.ts';
import type { Locale } from '#domain/locale.ts';
import { quoteOf } from '#domain/money.ts';
import { seriesStarts } from '#domain/planning.ts';
import { priceAt } from '#domain/service.ts';
import { MINUTE } from '#domain/time.ts';
import type { App, ProfessionalActor, Scope } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found, granted, notFound } from '#server/failure.ts';
import { holderOf } from '#server/features/billing/packages/holders.ts';
import { newSessions } from '#server/features/billing/packages/sessions.ts';
import { cancel } from '#server/features/marketplace/changes/cancellation.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { loadBookableService, requireOffered } from '#server/features/reservations/availability/bookable-service.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { holidaysIn } from '#server/features/reservations/availability/holidays.ts';
import { clientMailIsDue } from '#server/features/reservations/client-mail/due.ts';
import { readReservation } from '#server/features/reservations/present.ts';
import { changeReservation, lockReservation } from '#server/features/reservations/transitions.ts';
import { transact } from '#server/transaction.ts';
import { clientIdOf } from './booked-client.ts';

export async function fitsOf(
  { db, now }: Scope,
  professionalId: string,
  placing: Placing,
  locale: Locale,
): Promise<Fit[]> {
  const starts = seriesStarts(placing.from, placing);
  const calendar = await loadCalendar(db, professionalId, daysOfStarts(starts), placing.movingId);
  const holidays = holidaysIn(daysOfStarts(starts), locale);
  const shop = await db
    .selectFrom('professionals')
    .select(['lng', 'lat'])
    .where('id', '=', professionalId)
    .executeTakeFirstOrThrow();
  const visit = visitOf({ ...shop, duration: placing.duration }, placing.mode, placing.near);
  return fitsIn(calendar, holidays, { visit, starts, sessions: placing.sessions }, now);
}

export function bookDirectly(app: App, actor: ProfessionalActor, form: DirectBooking): Promise<Reservation> {
  const starts = granted(startsOf(form));
  const { mode, serviceId } = form;

  return transact(app, async (tx) => {
    const { professionalId } = actor;
    await lockProfessional(tx, professionalId);
    const service = await loadBookableService(tx.db, serviceId, daysOfStarts(starts));
    if (service.professionalId !== professionalId) throw notFound();
    requireOffered(service, mode);
    const visit = visitOf(service, mode, form.coordinates);
    if (starts.some((from) => directFit(service.calendar, visit, from) === 'overlapping'))
      throw new Failure('overlappingReservation');

    const clientId = (await holderOf(tx.db, professionalId, form)) ?? (await clientIdOf(tx, professionalId, form));
    const own = quoteOf(priceAt(service, mode), 0);
    const drawn = await newSessions(tx, form, { professionalId, clientId, serviceId, count: starts.length, own });
    const shared = {
      professionalId,
      clientId,
      seriesId: starts.length > 1 ? tx.newId('series') : null,
      origin: 'direct',
      state: 'confirmed',
      mode,
      address: mode === 'store' ? service.address : (form.address ?? ''),
      lng: visit.place?.[0],
      lat: visit.place?.[1],
      additionalInfo: form.additionalInfo,
      serviceId,
      serviceName: service.name,
      serviceDescription: service.description,
      quote: JSON.stringify(own),
      confirmedAt: new Date(tx.madeAt),
      createdAt: new Date(tx.madeAt),
      updatedAt: new Date(tx.now),
    } as const;
    const rows = starts.map((from, index) => ({
      ...shared,
      ...drawn[index],
      id: tx.newId('reservation', index),
      performedServiceId: tx.newId('performedService', index),
      startsAt: new Date(from),
      endsAt: new Date(from + service.duration * MINUTE),
    }));
    await tx.db.insertInto('reservations').values(rows).execute();
    await clientMailIsDue(tx, [shared.clientId]);
    return readReservation(tx, actor, found(rows[0]).id);
  });
}

/** What is still to be done of a booking's series, after it. */
export async function laterInSeries(
  db: Db,
  professionalId: string,
  id: string,
): Promise<{ _id: string; from: string }[]> {
  const own = db.selectFrom('reservations').where('professionalId', '=', professionalId);
  const { seriesId, startsAt } = found(
    await own.select(['seriesId', 'startsAt']).where('id', '=', id).executeTakeFirst(),
  );
  if (!seriesId) return [];
  const later = await own
    .select(['id', 'startsAt'])
    .where('seriesId', '=', seriesId)
    .where('startsAt', '>', startsAt)
    .where('state', '=', 'confirmed')
    .orderBy('startsAt')
    .execute();
  return later.map((row) => ({ _id: row.id, from: row.startsAt.toISOString() }));
}

export function cancelSeriesFrom(
  app: App,
  actor: ProfessionalActor,
  id: string,
  first: Cancellation,
): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const { tx, row } = locked;
    if (!row.seriesId) throw new Failure('notAllowed');
    await cancel(locked, 'cancelAsProfessional', first);
    for (const { _id } of await laterInSeries(tx.db, actor.professionalId, id))
      await cancel(await lockReservation(tx, actor, _id), 'cancelAsProfessional', {});
  });
}
