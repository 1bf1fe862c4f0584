import type { Picture } from '#contract/models/common.ts';
import type { AccountActor, App } from '#server/app.ts';
import { Failure, notFound } from '#server/failure.ts';
import { pictureOf } from '#server/features/accounts/files/file-urls.ts';
import { deleteFile, storeFile } from '#server/features/accounts/files/files.ts';
import { prepareFile } from '#server/features/accounts/files/prepare.ts';
import type { UploadedFile } from '#server/http/handler.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { lockProfessional } from './locks.ts';

type Frame = 'profile' | 'main';

async function lockPictures(tx: Tx, actor: AccountActor): Promise<Record<Frame, string | null>> {
  const main = actor.role === 'professional' ? (await lockProfessional(tx, actor.professionalId)).mainPicId : null;
  const user = await tx.db
    .selectFrom('users')
    .select('profilePicId')
    .where('id', '=', actor.userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  return { profile: user.profilePicId, main };
}

async function hang({ db }: Tx, userId: string, frame: Frame, id: string | null): Promise<void> {
  if (frame === 'main')
    await db.updateTable('professionals').set({ mainPicId: id }).where('userId', '=', userId).execute();
  else await db.updateTable('users').set({ profilePicId: id }).where('id', '=', userId).execute();
}

export async function setPicture(
  app: App,
  actor: AccountActor,
  kind: string,
  upload: UploadedFile | null,
): Promise<Picture> {
  const frame = kind === 'professionalMainPic' ? 'main' : 'profile';
  if (actor.role === 'user' && kind !== 'userProfilePic') throw new Failure('wrongRole');
  const file = await prepareFile(upload, 'picture');
  return transact(app, async (tx) => {
    await deleteFile(tx.db, (await lockPictures(tx, actor))[frame]);
    const id = await storeFile(tx.db, actor.userId, file);
    await hang(tx, actor.userId, frame, id);
    return pictureOf(id);
  });
}

export function removePicture(app: App, actor: AccountActor, id: string): Promise<void> {
  return transact(app, async (tx) => {
    const { profile, main } = await lockPictures(tx, actor);
    if (id !== profile && id !== main) throw notFound();
    await hang(tx, actor.userId, id === main ? 'main' : 'profile', null);
    await deleteFile(tx.db, id);
  });
}
