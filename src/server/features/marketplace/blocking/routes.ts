import type { Api } from '#contract/api.ts';
import type { Handlers } from '#server/http/handler.ts';
import { blockBuyer, blockClient, listBlocks, unblock } from './blocks.ts';

export const blockingHandlers = {
  'GET /blocks': ({ app, actor }) => listBlocks(app.db, actor.professionalId),
  'POST /clients/:id/block': ({ app, actor, params }) => blockClient(app, actor, params.id),
  'POST /reservations/:id/block': ({ app, actor, params }) => blockBuyer(app, actor, params.id),
  'DELETE /blocks/:id': ({ app, actor, params }) => unblock(app, actor.professionalId, params.id),
} satisfies Partial<Handlers<Api>>;
