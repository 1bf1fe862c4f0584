import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { daysWithSlots, firstSlot, newBooking, slotsOfDay } from '#server/features/reservations/availability/slots.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { chooseMail } from './client-mail/mailboxes.ts';
import { readClientMail, switchClientMail } from './client-mail/switch.ts';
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
  'GET /clients/:id/mail': ({ app, actor, params }) => readClientMail(scopeOf(app), actor.professionalId, params.id),
  'PUT /clients/:id/mail': ({ app, actor, params, body }) =>
    transact(app, (tx) => switchClientMail(tx, actor, params.id, body.isOn)),
  'PUT /client-mail-choices': ({ app, body }) => chooseMail(app.db, body.token, body.isStopped),
} satisfies Partial<Handlers<Api>>;
