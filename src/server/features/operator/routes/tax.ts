import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Api } from '#contract/api.ts';
import { taxEndpoints } from '#contract/endpoints/backoffice/tax.ts';
import { answerPdf, answerXml } from '#server/features/invoices/files/routes.ts';
import { listHeldSellers, readCommissionBooks, setFirstMonth } from '#server/features/operator/tax/commission-books.ts';
import {
  commissionRegister,
  correctCommissionInvoice,
  listCommissionInvoices,
  readCommissionInvoice,
} from '#server/features/operator/tax/commission-invoices.ts';
import { dac7Table, listDac7, readDac7 } from '#server/features/operator/tax/dac7.ts';
import { listLots, lotZip, markLot, packLot } from '#server/features/operator/tax/lots.ts';
import { editSeller, showSeller } from '#server/features/operator/tax/sellers.ts';
import type { Spreadsheet } from '#server/features/operator/tax/sheets.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { act, operatorOf } from './acting.ts';

function answerSheet(reply: FastifyReply, { name, content }: Spreadsheet): Readable {
  asDownload(reply, name);
  return streamed(reply, taxEndpoints['GET /backoffice/dac7.xlsx'].raw, content);
}

export const taxHandlers = {
  'GET /backoffice/commission-books': ({ app, query }) => readCommissionBooks(app, query.month),
  'PUT /backoffice/commission-books': (call) => act({ ...call, params: { id: call.body.firstMonth } }, setFirstMonth),
  'GET /backoffice/held-sellers': ({ app, query }) => listHeldSellers(app, query),

  'GET /backoffice/commission-invoices': ({ app, query }) => listCommissionInvoices(app, query),
  'GET /backoffice/commission-invoices/:id/pdf': async ({ app, params, reply }) =>
    answerPdf(reply, await readCommissionInvoice(app.db, params.id)),
  'GET /backoffice/commission-invoices/:id/xml': async ({ app, params, reply }) =>
    answerXml(reply, await readCommissionInvoice(app.db, params.id)),
  'POST /backoffice/commission-invoices/:id/correction': (call) => act(call, correctCommissionInvoice),
  'GET /backoffice/commission-register.xlsx': async ({ app, query, reply }) =>
    answerSheet(reply, await commissionRegister(app, query.month)),

  'GET /backoffice/commission-lots': ({ app, query }) => listLots(app, query),
  'POST /backoffice/commission-lots': async (call) => ({ _id: (await packLot(call.app, operatorOf(call))).id }),
  async 'GET /backoffice/commission-lots/:id/zip'({ app, params, reply }) {
    const { name, content } = await lotZip(app, params.id);
    asDownload(reply, name);
    return streamed(reply, 'application/zip', content);
  },
  'PUT /backoffice/commission-lots/:id/transmitted': (call) => act(call, markLot, call.body.isTransmitted),

  'GET /backoffice/sellers/:id': ({ app, params }) => showSeller(app, params.id),
  'PUT /backoffice/sellers/:id': (call) => act(call, editSeller, call.body),

  'GET /backoffice/dac7': ({ app, query }) => readDac7(app, query.year),
  'GET /backoffice/dac7/sellers': ({ app, query }) => listDac7(app, query),
  'GET /backoffice/dac7.xlsx': async ({ app, actor, query, reply }) =>
    answerSheet(reply, await dac7Table(app, operatorOf({ actor, body: {} }), query.year)),
} satisfies Partial<Handlers<Api>>;
