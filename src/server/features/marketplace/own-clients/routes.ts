import type { Api } from '#contract/api.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { setPayAtShop, standingOfClient } from './client-standing.ts';
import { allowPayAtShop, offersPayAtShop, readOwnLink } from './own-link.ts';

export const ownClientHandlers = {
  'GET /own-link': ({ app, actor }) => readOwnLink(app, actor.professionalId),
  'PUT /own-link': ({ app, actor, body }) => allowPayAtShop(app, actor.professionalId, body.allowsPayAtShop),
  'GET /professional-datas/:id/invitation': async ({ app, params, query }) => ({
    offersPayAtShop: await offersPayAtShop(app, params.id, query.linkKey),
  }),
  'GET /clients/:id/standing': async ({ app, actor, params }) => ({
    standing: await standingOfClient(app.db, actor.professionalId, params.id),
  }),
  'PUT /clients/:id/pay-at-shop': ({ app, actor, params, body }) =>
    transact(app, (tx) => setPayAtShop(tx, actor.professionalId, params.id, body.isAllowed)),
} satisfies Partial<Handlers<Api>>;
