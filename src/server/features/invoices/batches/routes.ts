import type { Api } from '#contract/api.ts';
import type { InvoiceBatch } from '#contract/endpoints/invoice-batch.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { chooseSales, planOf, readBatch, requestDetails, startBatch, stopBatch } from './batch.ts';

function changingBatch(
  { app, actor }: { app: App; actor: ProfessionalActor },
  work: (tx: Tx, professionalId: string) => Promise<void>,
): Promise<InvoiceBatch> {
  return transact(app, async (tx) => {
    await work(tx, actor.professionalId);
    return readBatch(tx.db, actor.professionalId);
  });
}

export const invoiceBatchHandlers = {
  'GET /invoice-batch/plan': ({ app, actor, query }) => planOf(app.db, actor.professionalId, query.period),
  async 'POST /invoice-batch'(request) {
    const chosen = await chooseSales(request.app.db, request.actor.professionalId, request.body);
    return changingBatch(request, (...own) => startBatch(...own, chosen));
  },
  'GET /invoice-batch': ({ app, actor }) => readBatch(app.db, actor.professionalId),
  'POST /invoice-batch/stop': (request) => changingBatch(request, stopBatch),
  'POST /invoice-batch/requests': (request) => changingBatch(request, requestDetails),
} satisfies Partial<Handlers<Api>>;
