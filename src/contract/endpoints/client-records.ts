import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Day, Name, Paging, requiredText } from '#contract/fields.ts';
import { RECORD_LIMIT } from '#domain/client-records.ts';

export const VisitNote = type({
  _id: 'string',
  /** Of the visit that it tells of, as `yyyy-MM-dd`. */
  day: 'string',
  text: 'string',
  createdAt: 'string',
  editedAt: 'string | null',
});
export type VisitNote = typeof VisitNote.infer;

const NewVisitNote = type({
  text: requiredText(RECORD_LIMIT.noteLength),
  /** Today, unless an earlier one is given. */
  'day?': Day,
});
export type NewVisitNote = typeof NewVisitNote.infer;

const VisitNoteChanges = NewVisitNote.partial().merge({
  /** The values that the sender last read, of the fields that it changes. If one is stale: 409 `changedMeanwhile`. */
  'expected?': VisitNote.pick('day', 'text').partial(),
});
export type VisitNoteChanges = typeof VisitNoteChanges.infer;

const VisitNoteFilter = Paging.merge({ 'lastDay?': Day });
export type VisitNoteFilter = typeof VisitNoteFilter.infer;

const Attachment = type({
  _id: 'string',
  name: 'string',
  /** `pdf`, or `jpg` for any picture. */
  extension: 'string',
  /** In bytes. */
  size: 'number',
  createdAt: 'string',
});
export type Attachment = typeof Attachment.infer;

/** What a professional keeps about a client. No other role has a way to any of it. */
export const clientRecordEndpoints = {
  'GET /clients/export.xlsx': {
    summary: 'Every client, in a sheet that can be imported again',
    access: PROFESSIONAL,
    raw: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    rateLimit: 20,
  },
  'GET /clients/:id/visit-notes': {
    summary: "A client's dated notes, the latest first",
    access: PROFESSIONAL,
    query: VisitNoteFilter,
    response: VisitNote,
    list: true,
  },
  'POST /clients/:id/visit-notes': {
    summary: 'Write a dated note',
    access: PROFESSIONAL,
    body: NewVisitNote,
    response: VisitNote,
    status: 201,
  },
  'PUT /visit-notes/:id': {
    summary: 'Change a note, unless a field no longer holds its `expected` value',
    access: PROFESSIONAL,
    body: VisitNoteChanges,
    response: VisitNote,
  },
  'DELETE /visit-notes/:id': { summary: 'Erase a note', access: PROFESSIONAL },
  'GET /clients/:id/attachments': {
    summary: "A client's attachments, the latest first",
    access: PROFESSIONAL,
    response: Attachment,
    list: true,
  },
  'POST /clients/:id/attachments': {
    summary: "Attach a PDF or a picture, under the file's name. One that the client already has is refused",
    access: PROFESSIONAL,
    upload: true,
    response: Attachment,
    status: 201,
    rateLimit: 200,
  },
  'GET /attachments/export.zip': {
    summary: 'Every attachment, in a folder for each client. It completes `GET /users/me/export`',
    access: PROFESSIONAL,
    raw: 'application/zip',
    rateLimit: 10,
  },
  'GET /attachments/:id': { summary: "An attachment's content", access: PROFESSIONAL, raw: 'application/octet-stream' },
  'PUT /attachments/:id': {
    summary: 'Rename an attachment',
    access: PROFESSIONAL,
    body: type({ name: Name }),
    response: Attachment,
  },
  'DELETE /attachments/:id': { summary: 'Erase an attachment', access: PROFESSIONAL },
} as const satisfies Endpoints;
