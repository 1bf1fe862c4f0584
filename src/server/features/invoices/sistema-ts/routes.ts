import type { Api } from '#contract/api.ts';
import { sistemaTsEndpoints } from '#contract/endpoints/sistema-ts.ts';
import type { Invoice } from '#contract/models/invoice.ts';
import type { TsAccount } from '#contract/models/sistema-ts.ts';
import { tsSheetName } from '#domain/invoices/sistema-ts.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { readInvoice } from '#server/features/invoices/rows.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { changing, eraseCredentials, readAccount, saveChoices, saveCredentials } from './account.ts';
import {
  type Chosen,
  listDocuments,
  markOneElsewhere,
  markSheetElsewhere,
  ofPeriod,
  sendAgain,
  unmarkElsewhere,
} from './documents.ts';
import { reportsOf } from './reports.ts';
import { linesOf, workbookOf } from './sheet.ts';

interface Asked {
  app: App;
  actor: ProfessionalActor;
}

async function onAccount({ app, actor }: Asked, work: (app: App, id: string) => Promise<void>): Promise<TsAccount> {
  await work(app, actor.professionalId);
  return readAccount(app, actor.professionalId);
}

const onReports = (asked: Asked, work: (db: Db, professionalId: string) => Promise<void>): Promise<TsAccount> =>
  onAccount(asked, (app, id) => changing(app, id, ({ db }) => work(db, id)));

async function onInvoice(
  { app, actor, params: { id } }: Asked & { params: { id: string } },
  work: (db: Db, one: Chosen) => Promise<void>,
): Promise<Invoice> {
  const { professionalId } = actor;
  await changing(app, professionalId, async ({ db }) => {
    await readInvoice(db, actor, id);
    await work(db, reportsOf(db, professionalId).where('t.invoiceId', '=', id));
  });
  return readInvoice(app.db, actor, id);
}

export const sistemaTsHandlers = {
  'GET /sistema-ts': ({ app, actor }) => readAccount(app, actor.professionalId),
  'PUT /sistema-ts': (request) => onAccount(request, (...own) => saveChoices(...own, request.body)),
  'PUT /sistema-ts/credentials': (request) => onAccount(request, (...own) => saveCredentials(...own, request.body)),
  'DELETE /sistema-ts/credentials': (request) => onAccount(request, eraseCredentials),
  'GET /sistema-ts/documents': ({ app, actor, query }) => listDocuments(app.db, actor.professionalId, query),
  async 'GET /sistema-ts/export.xlsx'({ app, actor, query: { period }, reply }) {
    const file = workbookOf(await linesOf(app.db, actor.professionalId, daysOfPeriod(period)));
    asDownload(reply, tsSheetName(period));
    return streamed(reply, sistemaTsEndpoints['GET /sistema-ts/export.xlsx'].raw, file);
  },
  'POST /sistema-ts/retry': (request) => onReports(request, (db, id) => sendAgain(db, reportsOf(db, id))),
  'POST /sistema-ts/elsewhere': ({ body: { period, issuedUntil }, ...request }) =>
    onAccount(request, (app, id) =>
      changing(app, id, (tx) => markSheetElsewhere(tx, ofPeriod(tx.db, id, period), issuedUntil)),
    ),
  'DELETE /sistema-ts/elsewhere': (request) =>
    onReports(request, (db, id) => unmarkElsewhere(db, ofPeriod(db, id, request.query.period))),
  'POST /invoices/:id/sistema-ts/retry': (request) => onInvoice(request, sendAgain),
  'POST /invoices/:id/sistema-ts/elsewhere': (request) => onInvoice(request, markOneElsewhere),
  'DELETE /invoices/:id/sistema-ts/elsewhere': (request) => onInvoice(request, unmarkElsewhere),
} satisfies Partial<Handlers<Api>>;
