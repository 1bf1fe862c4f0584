import type { Api } from '#contract/api.ts';
import type { Invoice, InvoicedSale } from '#contract/models/invoice.ts';
import { windowOf } from '#domain/paging.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import { type App, type ProfessionalActor, scopeOf } from '#server/app.ts';
import { invalid } from '#server/failure.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { annulInvoice, correctInvoice, invoiceSale, markElsewhere, orderInvoice } from './on-request.ts';
import { readProfile, saveProfile } from './profile.ts';
import { listInvoices, readInvoice, totalInvoices } from './rows.ts';
import { presentSale, readSale, uninvoicedIn } from './sales.ts';

function issuing(app: App, actor: ProfessionalActor, work: (tx: Tx) => Promise<{ id: string }>): Promise<Invoice> {
  return transact(app, async (tx) => readInvoice(tx.db, actor, (await work(tx)).id));
}

function changingSale(
  { app, actor, params }: { app: App; actor: ProfessionalActor; params: { id: string } },
  work: (tx: Tx, professionalId: string, saleId: string) => Promise<void>,
): Promise<InvoicedSale> {
  return transact(app, async (tx) => {
    await work(tx, actor.professionalId, params.id);
    return presentSale(await readSale(tx.db, actor.professionalId, params.id));
  });
}

export const invoiceHandlers = {
  'GET /billing-profile': ({ app, actor }) => readProfile(scopeOf(app), actor.professionalId),
  'PUT /billing-profile': ({ app, actor, body }) => transact(app, (tx) => saveProfile(tx, actor.professionalId, body)),
  'POST /invoices'({ app, actor, body }) {
    const saleId = body.reservationId ?? body.packageId;
    if (!saleId) throw invalid({ reservationId: { problem: 'required' } });
    return issuing(app, actor, (tx) => invoiceSale(tx, actor.professionalId, saleId, body));
  },
  'GET /invoices': ({ app, actor, query }) => listInvoices(app.db, actor, query),
  'GET /invoice-totals': ({ app, actor, query }) => totalInvoices(app.db, actor, query),
  'GET /invoices/:id': ({ app, actor, params }) => readInvoice(app.db, actor, params.id),
  'POST /invoices/:id/annulment': ({ app, actor, params }) =>
    issuing(app, actor, (tx) => annulInvoice(tx, actor.professionalId, params.id)),
  'POST /invoices/:id/correction': ({ app, actor, params, body }) =>
    issuing(app, actor, (tx) => correctInvoice(tx, actor.professionalId, params.id, body)),
  async 'GET /invoicing'({ app, actor, query }) {
    const sales = await uninvoicedIn(app.db, actor.professionalId, daysOfPeriod(query.period), query.clientId);
    const { offset, limit } = windowOf(query);
    return { items: sales.slice(offset, offset + limit).map(presentSale), total: sales.length };
  },
  'GET /invoicing/:id': async ({ app, actor, params }) =>
    presentSale(await readSale(app.db, actor.professionalId, params.id)),
  'POST /invoicing/:id/request': (request) => changingSale(request, orderInvoice),
  'POST /invoicing/:id/elsewhere': (request) => changingSale(request, (...sale) => markElsewhere(...sale, true)),
  'DELETE /invoicing/:id/elsewhere': (request) => changingSale(request, (...sale) => markElsewhere(...sale, false)),
} satisfies Partial<Handlers<Api>>;
