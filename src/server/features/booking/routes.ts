import type { bookingEndpoints } from '#contract/endpoints/booking.ts';
import { scopeOf } from '#server/app.ts';
import { daysWithSlots, firstSlot, newBooking, slotsOfDay } from '#server/features/availability/slots.ts';
import { openCardPage, readWithPayment } from '#server/features/payments/checkout.ts';
import { agendaOf } from '#server/features/reservations/agenda.ts';
import { daysWithReservations, listReservations } from '#server/features/reservations/lists.ts';
import { readReservation, reservationIdOf } from '#server/features/reservations/present.ts';
import type { Handlers } from '#server/http/handler.ts';
import { allowedMinutes } from './allowance.ts';
import { book } from './book.ts';

export const bookingHandlers: Handlers<typeof bookingEndpoints> = {
  'GET /reservations/professional/:id/day/:day': ({ app, params, query }) =>
    slotsOfDay(newBooking(scopeOf(app), params.id, query), params.day, app.clock.now()),
  'GET /reservations/professional/:id/month/:month': ({ app, params, query }) =>
    daysWithSlots(newBooking(scopeOf(app), params.id, query), params.month, app.clock.now()),
  'GET /reservations/professional/:id/first': ({ app, params, query }) => firstSlot(scopeOf(app), params.id, query),
  'GET /booking-allowance': async ({ app, actor, query }) => ({
    holdMinutes: await allowedMinutes(scopeOf(app), query.professionalId, actor.userId),
  }),
  'POST /reservations': ({ app, actor, body }) => book(app, actor, body),
  'GET /reservations': ({ app, actor, query }) => listReservations(scopeOf(app), actor, query),
  'GET /reservations/days': ({ app, actor, query }) => daysWithReservations(scopeOf(app), actor, query.month),
  'GET /reservations/:id': ({ app, actor, params }) => readWithPayment(app, actor, params.id),
  'GET /performed-services/:id/reservation': async ({ app, actor, params }) =>
    readReservation(scopeOf(app), actor, await reservationIdOf(scopeOf(app), params.id)),
  'GET /agenda': ({ app, actor, query, locale }) => agendaOf(app.db, actor.professionalId, query, locale),
  'POST /payments/performedservice/:id': async ({ app, actor, params, locale }) => ({
    sessionUrl: await openCardPage(app, actor, await reservationIdOf(scopeOf(app), params.id), locale),
  }),
};
