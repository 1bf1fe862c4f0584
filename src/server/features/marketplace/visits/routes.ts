import type { Api } from '#contract/api.ts';
import type { Handlers } from '#server/http/handler.ts';
import { askConfirmation, markNoShow, undoNoShow } from './absence.ts';
import { listReviews, replyToReview, writeReview } from './reviews.ts';
import { scanCode, validateVisit } from './validation.ts';

export const visitHandlers = {
  'PUT /performed-services/:id': ({ app, actor, params, body }) => validateVisit(app, actor, params.id, body),
  'POST /scans': ({ app, actor, body }) => scanCode(app, actor, body.code),
  'POST /reservations/:id/confirmationRequest': ({ app, actor, params }) => askConfirmation(app, actor, params.id),
  'POST /reservations/:id/noShow': ({ app, actor, params }) => markNoShow(app, actor, params.id),
  'DELETE /reservations/:id/noShow': ({ app, actor, params }) => undoNoShow(app, actor, params.id),
  'GET /reviews': ({ app, query }) => listReviews(app.db, query),
  'POST /reviews': ({ app, actor, body }) => writeReview(app, actor, body),
  'PUT /reviews/:id': ({ app, actor, params, body }) => replyToReview(app, actor.professionalId, params.id, body.reply),
} satisfies Partial<Handlers<Api>>;
