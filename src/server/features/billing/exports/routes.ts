import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Api } from '#contract/api.ts';
import { type ExportedPeriod, exportEndpoints } from '#contract/endpoints/exports.ts';
import { salesFileName } from '#domain/sales-period.ts';
import { scopeOf } from '#server/app.ts';
import { professionalData } from '#server/features/practice/professional.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { salesCsv } from './sales-csv.ts';
import { salesOf } from './sales-table.ts';
import { salesXlsx } from './sales-xlsx.ts';

function salesFile(
  reply: FastifyReply,
  { period, ...basis }: ExportedPeriod,
  format: 'xlsx' | 'csv',
  content: AsyncIterable<Uint8Array | string>,
): Readable {
  asDownload(reply, salesFileName(period, basis, format));
  return streamed(reply, exportEndpoints[`GET /sales/export.${format}`].raw, content);
}

export const exportHandlers = {
  async 'GET /sales/export.xlsx'({ app, actor, query, reply, locale }) {
    const me = await professionalData(app, actor.professionalId, locale);
    return salesFile(reply, query, 'xlsx', salesXlsx(me, salesOf(scopeOf(app), actor.professionalId, query), query));
  },
  'GET /sales/export.csv': ({ app, actor, query, reply }) =>
    salesFile(reply, query, 'csv', salesCsv(salesOf(scopeOf(app), actor.professionalId, query))),
} satisfies Partial<Handlers<Api>>;
