import type { Api } from '#contract/api.ts';
import { paged } from '#server/db/paged.ts';
import { found } from '#server/failure.ts';
import type { Handlers } from '#server/http/handler.ts';
import { countUnread, markRead, notificationRows, presentNotification } from './inbox.ts';

export const notificationHandlers = {
  'GET /notifications': async ({ app, actor, query, locale }) => {
    const { items, total } = await paged(notificationRows(app.db, actor.userId), query);
    return { total, items: items.map((row) => presentNotification(row, locale)) };
  },
  'GET /notifications/count': ({ app, actor }) => countUnread(app.db, actor.userId),
  'PUT /notifications/markRead': ({ app, actor }) => markRead(app.db, actor.userId),
  'PUT /notifications/:id/markRead': async ({ app, actor, params, locale }) => {
    await markRead(app.db, actor.userId, params.id);
    const row = await notificationRows(app.db, actor.userId).where('n.id', '=', params.id).executeTakeFirst();
    return presentNotification(found(row), locale);
  },
} satisfies Partial<Handlers<Api>>;
