import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

export function asDownload(reply: FastifyReply, fileName: string): void {
  const encoded = encodeURIComponent(fileName).replaceAll(/['()*]/g, '_');
  void reply.header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
}

/** It is made as fast as it is read: no proxy may hold it back, and a client that leaves stops the work. */
export function streamed(reply: FastifyReply, type: string, pieces: AsyncIterable<Uint8Array | string>): Readable {
  void reply.type(type).header('x-accel-buffering', 'no');
  return Readable.from(pieces, { objectMode: false });
}
