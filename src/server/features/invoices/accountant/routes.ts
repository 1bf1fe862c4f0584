import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Api } from '#contract/api.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import { scopeOf } from '#server/app.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { type Zipped, zipOf } from '#server/http/zip.ts';
import { transact } from '#server/transaction.ts';
import type { Archive } from './archives.ts';
import { atOneMoment } from './books.ts';
import { listUploads, markUploads } from './sdi-uploads.ts';
import { summaryOf } from './summary.ts';

async function* made(files: Archive['files']): AsyncGenerator<Zipped> {
  for (const make of files) yield await make();
}

/** With the number of its files, the download is its own progress. */
function countedZip(reply: FastifyReply, { name, files }: Archive): Readable {
  asDownload(reply.header('odin-count', files.length), name);
  return streamed(reply, 'application/zip', zipOf(made(files)));
}

export const accountantHandlers = {
  'GET /accountant/summary': ({ app, actor, query }) =>
    atOneMoment(app.db, actor.professionalId, (db) => summaryOf(db, actor.professionalId, daysOfPeriod(query.period))),
  async 'GET /accountant/package.zip'({ app, actor, query: { period }, reply }) {
    // Loaded when first needed, to keep the server's start short.
    const { packageOf } = await import('./archives.ts');
    return countedZip(reply, await packageOf(scopeOf(app), actor.professionalId, period));
  },
  async 'GET /accountant/xml.zip'({ app, actor, query: { period }, reply }) {
    const { xmlArchiveOf } = await import('./archives.ts');
    return countedZip(reply, await xmlArchiveOf(app.db, actor.professionalId, period));
  },
  'GET /sdi-uploads': ({ app, actor, query }) => listUploads(app.db, actor.professionalId, query.uploadedOf),
  'PUT /sdi-uploads': ({ app, actor, body }) => transact(app, (tx) => markUploads(tx, actor.professionalId, body)),
} satisfies Partial<Handlers<Api>>;
