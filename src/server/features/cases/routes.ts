import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { agreeWithClaim, withdrawCase, writeInCase } from './answers.ts';
import { confirmVisit, openClaim } from './claims.ts';
import { listOwnCases, readCase } from './present.ts';
import { reportProfile, reportReview } from './reports.ts';
import type { Handlers } from '#server/http/handler.ts';

export const caseHandlers = {
  'POST /reservations/:id/absenceReport': ({ app, actor, params, body }) =>
    openClaim(app, actor, params.id, 'absence', body.text),
  'POST /reservations/:id/noShowContest': ({ app, actor, params, body }) =>
    openClaim(app, actor, params.id, 'noShow', body.text),
  'POST /reservations/:id/confirmation': ({ app, actor, params }) => confirmVisit(app, actor, params.id),
  'POST /reviews/:id/report': ({ app, actor, params, body, locale }) =>
    reportReview(app, actor, params.id, body.text, locale),
  'POST /profile-reports': ({ app, actor, body, locale }) => reportProfile(app, actor, body, locale),
  'GET /cases': ({ app, actor, query }) => listOwnCases(scopeOf(app), actor, query),
  'GET /cases/:id': ({ app, actor, params, locale }) => readCase(scopeOf(app), actor, params.id, locale),
  'POST /cases/:id/statements': ({ app, actor, params, body, locale }) =>
    writeInCase(app, { actor, ...params, locale }, body.text),
  'POST /cases/:id/agreement': ({ app, actor, params, locale }) => agreeWithClaim(app, { actor, ...params, locale }),
  'POST /cases/:id/withdrawal': ({ app, actor, params, locale }) => withdrawCase(app, { actor, ...params, locale }),
} satisfies Partial<Handlers<Api>>;
