import type { Api } from '#contract/api.ts';
import type { RegistrationRecord } from '#contract/models/backoffice/people.ts';
import { decideCase } from '#server/features/operator/case-decisions.ts';
import { listCases, readCase } from '#server/features/operator/cases.ts';
import { answerDispute, previewDisputeAnswer } from '#server/features/operator/dispute-answers.ts';
import { eachOf, identified } from '#server/features/operator/presenting.ts';
import {
  listRegistrations,
  readRegistration,
  type RegistrationView,
} from '#server/features/operator/registration-list.ts';
import {
  approveRegistration,
  refuseRegistration,
  withdrawRegistration,
} from '#server/features/operator/registrations.ts';
import type { Handlers } from '#server/http/handler.ts';
import { act } from './acting.ts';

function presentRegistration(view: RegistrationView): RegistrationRecord {
  return {
    ...identified(view),
    submittedAt: view.submittedAt?.toISOString() ?? null,
    listedUntil: view.listedUntil?.toISOString() ?? null,
    approvedAt: view.approvedAt?.toISOString() ?? null,
    sameNumber: view.sameNumber.map((other) => identified(other)),
  };
}

export const judgingHandlers = {
  'GET /backoffice/cases': ({ app, query }) => listCases(app, query),
  'GET /backoffice/cases/:id': ({ app, params, locale }) => readCase(app, params.id, locale),
  'POST /backoffice/cases/:id/decision': (call) => act(call, decideCase, call.body),
  'POST /backoffice/cases/:id/evidence': ({ app, params, body }) => previewDisputeAnswer(app, params.id, body),
  'POST /backoffice/cases/:id/answer': (call) => act(call, answerDispute, call.body),

  'GET /backoffice/registrations': async ({ app, query }) =>
    eachOf(await listRegistrations(app, query), presentRegistration),
  'GET /backoffice/registrations/:id': async ({ app, params }) =>
    presentRegistration(await readRegistration(app, params.id)),
  'POST /backoffice/registrations/:id/approval': (call) => act(call, approveRegistration, call.body.version),
  'POST /backoffice/registrations/:id/refusal': (call) => act(call, refuseRegistration, call.body),
  'POST /backoffice/registrations/:id/withdrawal': (call) => act(call, withdrawRegistration, call.body.message),
} satisfies Partial<Handlers<Api>>;
