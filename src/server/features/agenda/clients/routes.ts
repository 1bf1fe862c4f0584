import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { listClients, readClient } from './client-list.ts';
import { addClient, changeClient, deleteClient } from './clients.ts';

export const clientHandlers = {
  'GET /clients': ({ app, actor, query }) => listClients(scopeOf(app), actor.professionalId, query),
  'POST /clients': ({ app, actor, body }) => transact(app, (tx) => addClient(tx, actor.professionalId, body)),
  async 'POST /clients/import'({ app, actor, body, file, locale }) {
    if (!file) throw new Failure('fileMissing');
    // Loaded when first needed, to keep the server's start short.
    const { importClients } = await import('./import/import-clients.ts');
    return importClients(app, actor.professionalId, file.content, body, locale);
  },
  'GET /clients/:id': ({ app, actor, params }) => readClient(scopeOf(app), actor.professionalId, params.id),
  'PUT /clients/:id': ({ app, actor, params, body }) =>
    transact(app, (tx) => changeClient(tx, actor.professionalId, params.id, body)),
  'DELETE /clients/:id': ({ app, actor, params }) =>
    transact(app, (tx) => deleteClient(tx, actor.professionalId, params.id)),
} satisfies Partial<Handlers<Api>>;
