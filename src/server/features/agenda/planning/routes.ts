import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { reopenDirect } from '#server/features/billing/till/visits.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import {
  addExtraOpenings,
  addTimeOff,
  affectedBy,
  comingPeriods,
  listTimeOff,
  removePeriod,
} from '#server/features/reservations/availability/periods.ts';
import { changeReservation } from '#server/features/reservations/transitions.ts';
import { type Handlers, ownProfessionalId } from '#server/http/handler.ts';
import { amendDirect } from './amend-direct.ts';
import { planClosure } from './closure-plan.ts';
import { closeTime } from './closure.ts';
import { bookDirectly, cancelSeriesFrom, fitsOf, laterInSeries } from './direct-bookings.ts';
import { saveSchedulation } from './save-schedule.ts';

export const planningHandlers = {
  'POST /reservations/direct': ({ app, actor, body }) => bookDirectly(app, actor, body),
  'GET /agenda/fit': ({ app, actor, query, locale }) => fitsOf(scopeOf(app), actor.professionalId, query, locale),
  'PUT /reservations/:id/direct': ({ app, actor, params, body }) =>
    changeReservation(app, actor, params.id, (locked) => amendDirect(locked, body)),
  'POST /reservations/:id/reopening': ({ app, actor, params }) =>
    changeReservation(app, actor, params.id, reopenDirect),
  'GET /reservations/:id/series': ({ app, actor, params }) => laterInSeries(app.db, actor.professionalId, params.id),
  'POST /reservations/:id/seriesCancellation': ({ app, actor, params, body }) =>
    cancelSeriesFrom(app, actor, params.id, body),

  'GET /time-off': ({ app, actor }) => listTimeOff(scopeOf(app), actor.professionalId),
  'GET /time-off/affected': ({ app, actor, query }) => affectedBy(scopeOf(app), actor.professionalId, query),
  'POST /time-off': async ({ app, actor, body }) => {
    const timeOff = await addTimeOff(app, actor.professionalId, body);
    await withdrawUnkeepableHolds(app, actor.professionalId);
    return { ...timeOff, affected: await affectedBy(scopeOf(app), actor.professionalId, body) };
  },
  'GET /time-off/plan': ({ app, actor, query }) => planClosure(scopeOf(app), actor, query),
  'POST /time-off/closure': ({ app, actor, body }) => closeTime(app, actor, body),
  'DELETE /time-off/:id': ({ app, actor, params }) => removePeriod(app, actor.professionalId, 'timeOff', params.id),

  'GET /extra-openings': async ({ app, actor }) =>
    (await comingPeriods(scopeOf(app), actor.professionalId)).extraOpenings,
  'POST /extra-openings': ({ app, actor, body }) => addExtraOpenings(app, actor.professionalId, body),
  'DELETE /extra-openings/:id': ({ app, actor, params }) =>
    removePeriod(app, actor.professionalId, 'extraOpening', params.id),
  'PUT /schedulations/:id': ({ app, actor, params, body }) => {
    ownProfessionalId(actor, params.id);
    return saveSchedulation(app, actor, body);
  },
} satisfies Partial<Handlers<Api>>;
