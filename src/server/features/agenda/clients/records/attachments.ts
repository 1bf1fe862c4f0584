import { type RawBuilder, sql } from 'kysely';
import type { Attachment } from '#contract/endpoints/client-records.ts';
import { RECORD_LIMIT } from '#domain/client-records.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { newIdAfter } from '#server/db/ids.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { prepareFile } from '#server/features/accounts/files/prepare.ts';
import { requireClient } from '#server/features/agenda/clients/client-list.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { UploadedFile } from '#server/http/handler.ts';
import { transact, type Tx } from '#server/transaction.ts';

type Stored = Row<'clientAttachments'>;

const LISTED = ['id', 'name', 'extension', 'size', 'createdAt'] as const;

function present({ id, createdAt, ...rest }: Pick<Stored, (typeof LISTED)[number]>): Attachment {
  return { _id: id, ...rest, createdAt: createdAt.toISOString() };
}

const isOwn = (professionalId: string, id: string): RawBuilder<boolean> =>
  sql`id = ${id} and professional_id = ${professionalId}`;

export async function listAttachments(scope: Scope, professionalId: string, clientId: string): Promise<Attachment[]> {
  await requireClient(scope, professionalId, clientId);
  const theirs = scope.db.selectFrom('clientAttachments').select(LISTED).where('clientId', '=', clientId);
  return (await theirs.orderBy('id', 'desc').execute()).map(present);
}

/** Refuses a file that the client has already, or that there is no room for. The latest gets the highest id. */
async function admit({ db }: Tx, professionalId: string, clientId: string, content: Buffer): Promise<string> {
  const kept = await db
    .selectFrom('clientAttachments')
    .select([
      sql<number>`count(*)`.as('count'),
      sql<number>`coalesce(sum(size), 0)`.as('bytes'),
      sql<string>`coalesce(max(id), '')`.as('latest'),
      sql<number>`count(*) filter (where client_id = ${clientId})`.as('ofClient'),
      sql<number>`count(*) filter (where client_id = ${clientId} and content = ${content})`.as('copies'),
    ])
    .where('professionalId', '=', professionalId)
    .executeTakeFirstOrThrow();
  if (kept.copies > 0) throw new Failure('attachmentExists');
  if (kept.ofClient >= RECORD_LIMIT.attachmentsPerClient) throw new Failure('tooManyAttachments');
  if (kept.count >= RECORD_LIMIT.attachments || kept.bytes + content.length > RECORD_LIMIT.attachmentBytes)
    throw new Failure('attachmentsFull');
  return newIdAfter(kept.latest);
}

export async function attach(
  app: App,
  professionalId: string,
  clientId: string,
  file: UploadedFile | null,
): Promise<Attachment> {
  await requireClient(scopeOf(app), professionalId, clientId);
  const { name, mediaType, extension, content } = await prepareFile(file, 'document');
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    // They may have been deleted or merged while the picture was being drawn.
    await requireClient(tx, professionalId, clientId);
    const id = await admit(tx, professionalId, clientId, content);
    const row = { id, professionalId, clientId, name, mediaType, extension, content, createdAt: new Date(tx.now) };
    return present(await tx.db.insertInto('clientAttachments').values(row).returning(LISTED).executeTakeFirstOrThrow());
  });
}

export function findAttachment(db: Db, professionalId: string, id: string): Promise<Stored | undefined> {
  return db.selectFrom('clientAttachments').selectAll().where(isOwn(professionalId, id)).executeTakeFirst();
}

export async function renameAttachment(db: Db, professionalId: string, id: string, name: string): Promise<Attachment> {
  const renaming = db.updateTable('clientAttachments').set({ name }).where(isOwn(professionalId, id));
  return present(found(await renaming.returning(LISTED).executeTakeFirst()));
}

export async function deleteAttachment(db: Db, professionalId: string, id: string): Promise<void> {
  found(await db.deleteFrom('clientAttachments').where(isOwn(professionalId, id)).returning('id').executeTakeFirst());
}
