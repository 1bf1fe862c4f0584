import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import type { Handlers } from '#server/http/handler.ts';
import { daysToWaitFor, joinWaitingList, leaveWaitingList } from './join.ts';
import { waitsOf } from './waits.ts';

export const waitingListHandlers = {
  'GET /waiting-list': ({ app, actor }) => waitsOf(scopeOf(app), actor.userId),
  'GET /waiting-list/days': ({ app, query }) => daysToWaitFor(scopeOf(app), query.serviceId, query.month),
  'POST /waiting-list': ({ app, actor, body }) => joinWaitingList(app, actor.userId, body),
  'DELETE /waiting-list/:id': ({ app, actor, params }) => leaveWaitingList(app, actor.userId, params.id),
} satisfies Partial<Handlers<Api>>;
