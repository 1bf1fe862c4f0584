import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { daysWithSlots, firstSlot, newBooking, slotsOfDay } from '#server/features/reservations/availability/slots.ts';
import type { Handlers } from '#server/http/handler.ts';
import { daysWithReservations, listReservations } from './lists.ts';
import { readReservation, reservationIdOf } from './present.ts';

export const reservationHandlers = {
  'GET /reservations/professional/:id/day/:day': ({ app, params, query }) =>
    slotsOfDay(newBooking(scopeOf(app), params.id, query), params.day, app.clock.now()),
  'GET /reservations/professional/:id/month/:month': ({ app, params, query }) =>
    daysWithSlots(newBooking(scopeOf(app), params.id, query), params.month, app.clock.now()),
  'GET /reservations/professional/:id/first': ({ app, params, query }) => firstSlot(scopeOf(app), params.id, query),
  'GET /reservations': ({ app, actor, query }) => listReservations(scopeOf(app), actor, query),
  'GET /reservations/days': ({ app, actor, query }) => daysWithReservations(scopeOf(app), actor, query.month),
  'GET /performed-services/:id/reservation': async ({ app, actor, params }) =>
    readReservation(scopeOf(app), actor, await reservationIdOf(scopeOf(app), params.id)),
} satisfies Partial<Handlers<Api>>;
