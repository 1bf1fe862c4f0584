import type { FastifyReply } from 'fastify';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { asDownload } from '#server/http/download.ts';
import type { PreparedFile } from './prepare.ts';

export async function storeFile(db: Db, ownerId: string, file: PreparedFile): Promise<string> {
  const id = newId();
  await db
    .insertInto('files')
    .values({ id, ownerId, ...file })
    .execute();
  return id;
}

export async function deleteFile(db: Db, id: string | null): Promise<void> {
  if (id) await db.deleteFrom('files').where('id', '=', id).execute();
}

/** A changed file gets a new id, so a browser may keep what it has. */
export async function serveFile(
  db: Db,
  id: string,
  size: 'content' | 'thumbnail',
  reply: FastifyReply,
): Promise<Buffer> {
  const file = found(
    await db
      .selectFrom('files')
      .select(['mediaType', 'name', 'extension', size])
      .where('id', '=', id)
      .executeTakeFirst(),
  );
  const bytes = found(file[size]);
  void reply
    .type(size === 'thumbnail' ? 'image/webp' : file.mediaType)
    .header('cache-control', 'private, max-age=604800, immutable');
  // A PDF can carry scripts: it is saved, never shown on our origin.
  if (file.extension === 'pdf') asDownload(reply, `${file.name}.pdf`);
  return bytes;
}
