import type { Api } from '#contract/api.ts';
import { scopeOf } from '#server/app.ts';
import { readProfileRow } from '#server/features/invoices/seller.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { zipOf } from '#server/http/zip.ts';
import { transact } from '#server/transaction.ts';
import { detailsOfClient, saveDetails } from './details.ts';
import { expensesOf, invoicesOfVisitsIn, yearOfExpenses } from './expenses.ts';
import { listPeople } from './people.ts';
import { pdfsOf } from './pdfs.ts';
import { listAwaited, visitInvoicing } from './waiting.ts';

export const ownInvoiceHandlers = {
  async 'GET /billing-details'({ app, actor, query: { professionalId } }) {
    return professionalId && !(await readProfileRow(app.db, professionalId)) ? [] : listPeople(app.db, actor.userId);
  },
  'PUT /billing-details/:id': ({ app, actor, params, body }) =>
    transact(app, (tx) => saveDetails(tx, actor.userId, params.id, body)),
  'GET /awaited-invoices': ({ app, actor }) => listAwaited(app.db, actor.userId),
  'GET /reservations/:id/invoicing': ({ app, actor, params }) => visitInvoicing(app.db, actor, params.id),
  'GET /visit-invoices': ({ app, actor, query }) => invoicesOfVisitsIn(app.db, actor, query.month),
  'GET /expenses': ({ app, actor, query }) => yearOfExpenses(scopeOf(app), actor, query.year),
  async 'GET /expenses/export.zip'({ app, actor, query: { year }, reply }) {
    const rows = (await expensesOf(app.db, actor)).filter(({ paidIn }) => !year || paidIn === year);
    asDownload(reply, `premura-fatture${year ? `-${year}` : ''}.zip`);
    return streamed(reply, 'application/zip', zipOf(pdfsOf(rows)));
  },
  'GET /clients/:id/billing-details': ({ app, actor, params }) =>
    detailsOfClient(app.db, actor.professionalId, params.id),
} satisfies Partial<Handlers<Api>>;
