import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import type { Handlers } from '#server/http/handler.ts';
import { acceptClash, listClashes } from './clashes.ts';
import { refreshNow } from './refresh.ts';
import { listBusyCalendars, subscribe, unsubscribe } from './subscriptions.ts';

export const busyCalendarHandlers = {
  'GET /busy-calendars': ({ app, actor }) => listBusyCalendars(scopeOf(app), actor.professionalId),
  'POST /busy-calendars': ({ app, actor, body }) => subscribe(app, actor.professionalId, body),
  'POST /busy-calendars/:id/refresh': ({ app, actor, params }) => refreshNow(app, actor.professionalId, params.id),
  'DELETE /busy-calendars/:id': ({ app, actor, params }) => unsubscribe(app, actor.professionalId, params.id),
  'GET /clashes': ({ app, actor }) => listClashes(scopeOf(app), actor.professionalId),
  'DELETE /clashes/:id': ({ app, actor, params }) => acceptClash(app, actor.professionalId, params.id),
} satisfies Partial<Handlers<Api>>;
