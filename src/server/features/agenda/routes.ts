import type { Api } from '#contract/api.ts';
import { exportEndpoints } from '#contract/endpoints/exports.ts';
import { professionalData } from '#server/features/practice/professional.ts';
import { agendaOf } from '#server/features/reservations/agenda.ts';
import { streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { feedCalendar, newFeedKey, readFeed, setFeedKey } from './calendar-feed.ts';
import { agendaPage } from './sync/agenda-page.ts';
import { deskPage } from './sync/desk-page.ts';
import { updateProfessional } from './update-profile.ts';

export const agendaHandlers = {
  'GET /sync': ({ app, actor, query, locale }) => (query.desk ? deskPage : agendaPage)(app, actor, query, locale),
  'GET /agenda': ({ app, actor, query, locale }) => agendaOf(app.db, actor.professionalId, query, locale),
  'GET /users/me/calendar-feed': ({ app, actor }) => readFeed(app, actor.userId),
  'POST /users/me/calendar-feed': ({ app, actor }) => setFeedKey(app, actor.userId, newFeedKey()),
  async 'DELETE /users/me/calendar-feed'({ app, actor }) {
    await setFeedKey(app, actor.userId, null);
  },
  async 'GET /calendar-feeds/:key/premura.ics'({ app, params, reply }) {
    const calendar = await feedCalendar(app, params.key);
    return streamed(reply, exportEndpoints['GET /calendar-feeds/:key/premura.ics'].raw, calendar);
  },
  'PUT /professionaldatas/me': async ({ app, actor, body, locale }) => {
    await updateProfessional(app, actor, body);
    return professionalData(app, actor.professionalId, locale);
  },
} satisfies Partial<Handlers<Api>>;
