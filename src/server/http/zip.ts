import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { constants, crc32, createDeflateRaw, deflateRaw } from 'node:zlib';
import type { ZipInputFile } from 'fflate';

type Pieces = AsyncIterable<Uint8Array | string>;

export interface Zipped {
  /** Its path in the archive. */
  name: string;
  content: Uint8Array | Pieces;
  mtime?: Date;
}

/** Java's readers, and so many accountants' programs, refuse a streamed entry that is only stored. */
const DEFLATED = 8;

const deflate = promisify(deflateRaw);

/** PDFs, JPEGs and spreadsheets are packed already. */
const levelOf = (name: string): number => (name.endsWith('.xml') ? constants.Z_BEST_SPEED : constants.Z_NO_COMPRESSION);

/** Counts the content into the entry as it goes. */
async function* packed({ name, content }: Zipped, entry: ZipInputFile): AsyncGenerator<Buffer<ArrayBuffer>> {
  function counted(piece: Uint8Array | string): Uint8Array {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    entry.size += bytes.length;
    entry.crc = crc32(bytes, entry.crc);
    return bytes;
  }
  const level = levelOf(name);
  // In one buffer: by default zlib fills several and joins them, and a long zip leaves tens of megabytes of those behind.
  if (content instanceof Uint8Array) yield await deflate(counted(content), { level, chunkSize: content.length + 1024 });
  // A failure destroys the last stream, and so reaches the reader.
  else
    yield* pipeline(Readable.from(content, { highWaterMark: 1 }).map(counted), createDeflateRaw({ level }), () => {});
}

/** A zip that holds one file or one piece in memory at a time, and lets other requests through after each. */
export async function* zipOf(files: AsyncIterable<Zipped> | Iterable<Zipped>): AsyncGenerator<Uint8Array> {
  const { Zip } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const file of files) {
    const entry: ZipInputFile = { filename: file.name, mtime: file.mtime, size: 0, crc: 0, compression: DEFLATED };
    zip.add(entry);
    for await (const piece of packed(file, entry)) {
      entry.ondata?.(null, piece, false);
      yield* chunks.splice(0);
    }
    entry.ondata?.(null, new Uint8Array(), true);
  }
  zip.end();
  yield* chunks;
}
