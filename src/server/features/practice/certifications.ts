import type { Certification } from '#contract/models/professional.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { fileUrl } from '#server/features/accounts/files/file-urls.ts';
import { deleteFile, storeFile } from '#server/features/accounts/files/files.ts';
import { prepareFile } from '#server/features/accounts/files/prepare.ts';
import type { UploadedFile } from '#server/http/handler.ts';
import { refuseIfStale } from '#server/precondition.ts';
import { transact } from '#server/transaction.ts';

const MAX_CERTIFICATIONS = 30;

type Fields = Pick<Certification, 'name' | 'description'>;

export async function certificationsOf(db: Db, professionalId: string): Promise<Certification[]> {
  const rows = await db
    .selectFrom('certifications as c')
    .innerJoin('files as f', 'f.id', 'c.fileId')
    .select(['c.id as _id', 'professionalId', 'c.name', 'description', 'fileId', 'f.name as fileName', 'extension'])
    .where('professionalId', '=', professionalId)
    .orderBy('c.id')
    .execute();
  return rows.map(({ fileId, fileName, extension, ...shown }) => ({
    ...shown,
    full: fileUrl(fileId),
    additionalInfo: { name: fileName, extension },
  }));
}

async function readCertification(db: Db, professionalId: string, id: string): Promise<Certification> {
  return found((await certificationsOf(db, professionalId)).find(({ _id }) => _id === id));
}

export async function addCertification(
  app: App,
  actor: ProfessionalActor,
  fields: Fields,
  upload: UploadedFile | null,
): Promise<Certification> {
  const { userId, professionalId } = actor;
  const file = await prepareFile(upload, 'document');
  return transact(app, async ({ db }) => {
    if ((await certificationsOf(db, professionalId)).length >= MAX_CERTIFICATIONS) throw new Failure('tooManyItems');
    const id = newId();
    await db
      .insertInto('certifications')
      .values({ ...fields, id, professionalId, fileId: await storeFile(db, userId, file) })
      .execute();
    return readCertification(db, professionalId, id);
  });
}

async function lockFileId(db: Db, professionalId: string, id: string): Promise<string> {
  const query = db
    .selectFrom('certifications')
    .select('fileId')
    .where('id', '=', id)
    .where('professionalId', '=', professionalId);
  return found(await query.forUpdate().executeTakeFirst()).fileId;
}

export async function changeCertification(
  app: App,
  { userId, professionalId }: ProfessionalActor,
  id: string,
  { expected, ...changes }: Partial<Fields> & { expected?: Partial<Fields> },
  upload: UploadedFile | null,
): Promise<Certification> {
  const file = upload && (await prepareFile(upload, 'document'));
  return transact(app, async ({ db }) => {
    const oldFileId = await lockFileId(db, professionalId, id);
    refuseIfStale(await readCertification(db, professionalId, id), expected, changes);
    const fileId = file ? await storeFile(db, userId, file) : oldFileId;
    await db
      .updateTable('certifications')
      .set({ ...changes, fileId })
      .where('id', '=', id)
      .execute();
    if (file) await deleteFile(db, oldFileId);
    return readCertification(db, professionalId, id);
  });
}

export function deleteCertification(app: App, professionalId: string, id: string): Promise<void> {
  return transact(app, async ({ db }) => {
    const fileId = await lockFileId(db, professionalId, id);
    await db.deleteFrom('certifications').where('id', '=', id).execute();
    await deleteFile(db, fileId);
  });
}
