import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { daysWithSlots, slotsOfDay } from '#server/features/reservations/availability/slots.ts';
import type { Handlers } from '#server/http/handler.ts';
import { cancelForChanges, cancelReservation } from './cancellation.ts';
import { keepVisit } from './disturbances.ts';
import { endMove, requestMove, sendOptions } from './move-requests.ts';
import { moveReservation, moving } from './move.ts';
import { listAtOldAddress, settleOldAddress } from './old-address.ts';

export const changeHandlers = {
  'POST /reservations/:id/cancellation': ({ app, actor, params, body }) =>
    cancelReservation(app, actor, params.id, body),
  'POST /reservations/:id/cancellationForChanges': ({ app, actor, params }) => cancelForChanges(app, actor, params.id),
  'POST /reservations/:id/moveRequest': ({ app, actor, params }) => requestMove(app, actor, params.id),
  'DELETE /reservations/:id/moveRequest': ({ app, actor, params }) => endMove(app, actor, params.id, 'withdrawMove'),
  'POST /reservations/:id/setMoveOptions': ({ app, actor, params, body }) =>
    sendOptions(app, actor, params.id, 'answerMove', body),
  'POST /reservations/:id/moveRefusal': ({ app, actor, params, body }) =>
    endMove(app, actor, params.id, 'declineMove', body.message),
  'POST /reservations/:id/moveProposal': ({ app, actor, params, body }) =>
    sendOptions(app, actor, params.id, 'proposeMove', body),
  'DELETE /reservations/:id/moveProposal': ({ app, actor, params }) =>
    endMove(app, actor, params.id, 'withdrawProposal'),
  'PUT /reservations/:id/dates': ({ app, actor, params, body }) => moveReservation(app, actor, params.id, body.from),
  'POST /reservations/:id/attendance': ({ app, actor, params }) => keepVisit(app, actor, params.id),
  'GET /old-address': ({ app, actor }) => listAtOldAddress(scopeOf(app), actor),
  'POST /old-address': ({ app, actor, body }) => settleOldAddress(app, actor, body),
  'GET /reservations/:id/move/day/:day': ({ app, actor, params }) =>
    slotsOfDay(moving(scopeOf(app), actor, params.id), params.day, app.clock.now()),
  'GET /reservations/:id/move/month/:month': ({ app, actor, params }) =>
    daysWithSlots(moving(scopeOf(app), actor, params.id), params.month, app.clock.now()),
} satisfies Partial<Handlers<Api>>;
