import type { FastifyRequest } from 'fastify';
import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { logInAdmin, revokeAdminSession } from '#server/features/accounts/admins/admin-sessions.ts';
import { beginEnrolment, finishEnrolment } from '#server/features/accounts/admins/enrolment.ts';
import { serveFile } from '#server/features/accounts/files/files.ts';
import type { Handlers } from '#server/http/handler.ts';
import { basicCredentialsOf, bearerTokenOf, sourceOf } from '#server/http/request.ts';
import { transact } from '#server/transaction.ts';
import { readUser, updateAccount } from './account.ts';
import { cancelEmailChange, disownEmail, emailStateOf, requestEmailChange, sendConfirmation } from './email-address.ts';
import { streamEvents } from './event-stream.ts';
import type { Asker } from './guesses.ts';
import { logIn } from './login.ts';
import { changePassword, checkResetLink, requestPasswordReset, resetPassword } from './passwords.ts';
import { registerCustomer } from './registration.ts';
import {
  beginSecondFactor,
  readSecondFactor,
  renewRecoveryCodes,
  turnOffSecondFactor,
  turnOnSecondFactor,
} from './second-factor.ts';
import { listSessions, revokeOtherSessions, revokeSession, revokeSessionById } from './sessions.ts';

const askerOf = ({ actor, request }: { actor: { userId: string }; request: FastifyRequest }): Asker => ({
  userId: actor.userId,
  source: sourceOf(request),
});
const tokenOf = (request: FastifyRequest): string => bearerTokenOf(request) ?? '';

export const accountHandlers = {
  'GET /events': ({ app, actor, request, reply }) => streamEvents(app, actor, bearerTokenOf(request), reply),

  'PUT /users/me': ({ app, actor, body }) => updateAccount(scopeOf(app), actor.userId, body),
  'GET /files/:id': ({ app, params, reply }) => serveFile(app.db, params.id, 'content', reply),
  'GET /files/:id/thumbnail': ({ app, params, reply }) => serveFile(app.db, params.id, 'thumbnail', reply),
  'POST /auth/register/user': ({ app, body, locale }) => registerCustomer(app, body, locale),
  'POST /auth/:role': ({ app, params, body, request }) =>
    logIn(app, params.role, basicCredentialsOf(request), { ...body, userAgent: request.headers['user-agent'] }),
  'DELETE /auth/session': ({ app, actor, request }) => revokeSession(app.db, actor.userId, tokenOf(request)),
  'GET /users/me/logins': ({ app, actor, request }) => listSessions(app.db, actor.userId, tokenOf(request)),
  'DELETE /users/me/logins': ({ app, actor, request }) => revokeOtherSessions(app.db, actor.userId, tokenOf(request)),
  'DELETE /users/me/logins/:id': ({ app, actor, params }) => revokeSessionById(app.db, actor.userId, params.id),

  'PUT /users/me/password': (call) => changePassword(call.app, askerOf(call), call.body, bearerTokenOf(call.request)),
  'POST /password-resets': ({ app, body }) => requestPasswordReset(app, body.email),
  'POST /auth/password-resets/check': ({ app, body }) => checkResetLink(app.db, body.token),
  'PUT /password-resets': ({ app, body }) => resetPassword(app, body),

  'GET /users/me/email': async ({ app, actor }) => emailStateOf(await readUser(app.db, actor.userId)),
  'POST /users/me/email/change': (call) => requestEmailChange(call.app, askerOf(call), call.body),
  'DELETE /users/me/email/change': ({ app, actor }) => cancelEmailChange(app.db, actor.userId),
  'POST /users/me/email/confirmation': ({ app, actor }) => sendConfirmation(app, actor.userId),
  'POST /email-disownments': ({ app, body }) => disownEmail(app, body.token),

  'GET /users/me/second-factor': ({ app, actor }) => readSecondFactor(app.db, actor.userId),
  'POST /users/me/second-factor': (call) => beginSecondFactor(call.app, askerOf(call), call.body.password),
  'PUT /users/me/second-factor': ({ app, actor, body }) =>
    transact(app, (tx) => turnOnSecondFactor(tx, actor.userId, body.code)),
  'POST /users/me/second-factor/recovery-codes': (call) => renewRecoveryCodes(call.app, askerOf(call), call.body),
  'POST /users/me/second-factor/removal': (call) => turnOffSecondFactor(call.app, askerOf(call), call.body),

  'POST /backoffice/enrolment': ({ app, body }) => beginEnrolment(app, body.token),
  'PUT /backoffice/enrolment': ({ app, body }) => finishEnrolment(app, body),
  'POST /backoffice/session': ({ app, body, request }) => logInAdmin(app, basicCredentialsOf(request), body.code),
  'GET /backoffice/session': ({ actor: { userId, email, role, name } }) => ({ _id: userId, email, role, name }),
  'DELETE /backoffice/session': ({ app, request }) => revokeAdminSession(app.db, tokenOf(request)),
} satisfies Partial<Handlers<Api>>;
