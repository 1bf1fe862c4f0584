import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { jsonOf } from '#server/http/json-stream.ts';
import { exportData } from './data-export.ts';
import { commitmentsOf, deleteAccount } from './deletion.ts';
import { obstaclesOf } from './obstacles.ts';

export const privacyHandlers = {
  'GET /users/me/commitments': ({ app, actor }) => commitmentsOf(scopeOf(app), actor),
  'GET /users/me/obstacles': ({ app, actor }) => obstaclesOf(scopeOf(app), actor),
  'DELETE /users/me': ({ app, actor }) => deleteAccount(app, actor),
  'GET /users/me/export': async ({ app, actor, locale, reply }) =>
    streamed(reply, 'application/json; charset=utf-8', jsonOf(await exportData(scopeOf(app), actor, locale))),
} satisfies Partial<Handlers<Api>>;
