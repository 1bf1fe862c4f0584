import { asFileName } from '#domain/client-records.ts';
import { allOf, type Batches, batchesOf, mapBatches } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { type Zipped, zipOf } from '#server/http/zip.ts';
import { findAttachment } from './attachments.ts';
import { presentNote } from './visit-notes.ts';

interface Entry {
  id: string;
  clientId: string;
  /** Its path in the archive. */
  file: string;
  createdAt: Date;
}

/** Gives each id one name that no other has, even on a disk that ignores case. */
function distinctNames(): (id: string, wanted: string) => string {
  const [given, taken] = [new Map<string, string>(), new Set<string>()];
  return (id, wanted) => {
    const name = given.get(id) ?? (taken.has(wanted.toLowerCase()) ? `${wanted} (${id})` : wanted);
    given.set(id, name);
    taken.add(name.toLowerCase());
    return name;
  };
}

function entriesOf(db: Db, professionalId: string): Batches<Entry> {
  const own = db
    .selectFrom('clientAttachments as a')
    .innerJoin('clients as c', 'c.id', 'a.clientId')
    .select(['a.id', 'a.clientId', 'a.name', 'a.extension', 'a.createdAt', 'c.name as clientName'])
    .where('a.professionalId', '=', professionalId)
    .orderBy('a.id');
  const distinct = distinctNames();
  return mapBatches(batchesOf(db, own, 'a.id'), (rows) =>
    rows.map(({ id, clientId, name, extension, createdAt, clientName }) => {
      const folder = distinct(clientId, asFileName(clientName));
      return { id, clientId, createdAt, file: `${distinct(id, `${folder}/${asFileName(name)}`)}.${extension}` };
    }),
  );
}

async function* attachmentsOf(db: Db, professionalId: string): AsyncGenerator<Zipped> {
  for (const { id, file, createdAt } of await allOf(entriesOf(db, professionalId))) {
    const attachment = await findAttachment(db, professionalId, id);
    if (attachment) yield { name: file, content: attachment.content, mtime: createdAt };
  }
}

export const attachmentsZip = (db: Db, professionalId: string): AsyncGenerator<Uint8Array> =>
  zipOf(attachmentsOf(db, professionalId));

/** For the data export. Attachments are too large for one JSON text, so it names their files in the zip. */
export function exportRecords(db: Db, professionalId: string): object {
  const notes = db
    .selectFrom('visitNotes as n')
    .innerJoin('clients as c', 'c.id', 'n.clientId')
    .selectAll('n')
    .where('c.professionalId', '=', professionalId)
    .orderBy('n.day')
    .orderBy('n.id');
  return {
    visitNotes: mapBatches(batchesOf(db, notes, 'n.id'), (rows) =>
      rows.map((note) => ({ ...presentNote(note), clientId: note.clientId })),
    ),
    attachments: mapBatches(entriesOf(db, professionalId), (entries) =>
      entries.map(({ id, ...entry }) => ({ _id: id, ...entry })),
    ),
  };
}
