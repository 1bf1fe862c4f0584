import { parse } from 'node:path/win32';
import { fileTypeFromBuffer } from 'file-type';
import { FILE_LIMIT, TEXT_LIMIT } from '#domain/limits.ts';
import type { Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import type { UploadedFile } from '#server/http/handler.ts';

export type PreparedFile = Omit<Row<'files'>, 'id' | 'ownerId'>;

const PICTURE_TYPES = new Set(['image/jpeg', 'image/png', 'image/apng', 'image/webp']);
const LONGEST_SIDE = { full: 2400, thumbnail: 480 };

/** Drawn anew, upright: sharp copies no metadata, so the place where a photo was taken is gone. */
async function redraw(original: Buffer): Promise<Omit<PreparedFile, 'name'>> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const damaged = (): never => {
    throw new Failure('damagedPicture');
  };
  // The header alone says how large it would unpack.
  const { width, height } = await sharp(original, { limitInputPixels: false }).metadata().catch(damaged);
  if (width * height > FILE_LIMIT.pixels) throw new Failure('pictureTooLarge');

  const within = { fit: 'inside', withoutEnlargement: true } as const;
  const content = await sharp(original, { failOn: 'truncated' })
    .autoOrient()
    .resize(LONGEST_SIDE.full, LONGEST_SIDE.full, within)
    .flatten({ background: 'white' })
    .jpeg({ quality: 85 })
    .toBuffer()
    .catch(damaged);
  const thumbnail = await sharp(content)
    .resize(LONGEST_SIDE.thumbnail, LONGEST_SIDE.thumbnail, within)
    .webp()
    .toBuffer();
  return { mediaType: 'image/jpeg', extension: 'jpg', content, thumbnail };
}

/** Judges a file by its content, never by its name. */
export async function prepareFile(file: UploadedFile | null, kind: 'picture' | 'document'): Promise<PreparedFile> {
  if (!file || file.content.length === 0) throw new Failure('fileMissing', { file: { problem: 'required' } });
  const name = parse(file.name).name.replaceAll(/\p{C}/gu, '').slice(0, TEXT_LIMIT.name).toWellFormed() || 'file';
  const mediaType = (await fileTypeFromBuffer(file.content))?.mime ?? '';

  if (PICTURE_TYPES.has(mediaType)) return { name, ...(await redraw(file.content)) };
  if (/^image\/hei[cf]/.test(mediaType)) throw new Failure('heicPicture');
  if (kind === 'picture') throw new Failure('notAPicture');
  if (mediaType !== 'application/pdf') throw new Failure('notADocument');
  return { name, mediaType, extension: 'pdf', content: file.content, thumbnail: null };
}
