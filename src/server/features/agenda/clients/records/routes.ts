import type { Api } from '#contract/api.ts';
import { clientRecordEndpoints } from '#contract/endpoints/client-records.ts';
import { asFileName } from '#domain/client-records.ts';
import { scopeOf } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { asDownload, streamed } from '#server/http/download.ts';
import type { Handlers } from '#server/http/handler.ts';
import { transact } from '#server/transaction.ts';
import { attachmentsZip } from './archive.ts';
import { attach, deleteAttachment, findAttachment, listAttachments, renameAttachment } from './attachments.ts';
import { clientsXlsx } from './clients-xlsx.ts';
import { addNote, changeNote, deleteNote, listNotes } from './visit-notes.ts';

export const clientRecordHandlers = {
  'GET /clients/export.xlsx'({ app, actor, reply, locale }) {
    asDownload(reply, 'premura-clienti.xlsx');
    return streamed(
      reply,
      clientRecordEndpoints['GET /clients/export.xlsx'].raw,
      clientsXlsx(app.db, actor.professionalId, locale),
    );
  },
  'GET /clients/:id/visit-notes': ({ app, actor, params, query }) =>
    listNotes(scopeOf(app), actor.professionalId, params.id, query),
  'POST /clients/:id/visit-notes': ({ app, actor, params, body }) =>
    transact(app, (tx) => addNote(tx, actor.professionalId, params.id, body)),
  'PUT /visit-notes/:id': ({ app, actor, params, body }) =>
    transact(app, (tx) => changeNote(tx, actor.professionalId, params.id, body)),
  'DELETE /visit-notes/:id': ({ app, actor, params }) =>
    transact(app, (tx) => deleteNote(tx, actor.professionalId, params.id)),
  'GET /clients/:id/attachments': ({ app, actor, params }) =>
    listAttachments(scopeOf(app), actor.professionalId, params.id),
  'POST /clients/:id/attachments': ({ app, actor, params, file }) => attach(app, actor.professionalId, params.id, file),
  'GET /attachments/export.zip'({ app, actor, reply }) {
    asDownload(reply, 'premura-allegati.zip');
    return streamed(reply, 'application/zip', attachmentsZip(app.db, actor.professionalId));
  },
  async 'GET /attachments/:id'({ app, actor, params, reply }) {
    const { name, extension, mediaType, content } = found(
      await findAttachment(app.db, actor.professionalId, params.id),
    );
    asDownload(reply.type(mediaType), `${asFileName(name)}.${extension}`);
    return content;
  },
  'PUT /attachments/:id': ({ app, actor, params, body }) =>
    renameAttachment(app.db, actor.professionalId, params.id, body.name),
  'DELETE /attachments/:id': ({ app, actor, params }) => deleteAttachment(app.db, actor.professionalId, params.id),
} satisfies Partial<Handlers<Api>>;
