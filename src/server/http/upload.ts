import type { FastifyRequest } from 'fastify';
import { FILE_LIMIT } from '#domain/limits.ts';
import { Failure } from '#server/failure.ts';
import type { UploadedFile } from './handler.ts';
import { JSON_LIMIT, parseJson } from './json-body.ts';

export interface Upload {
  body: unknown;
  file: UploadedFile | null;
}

const UPLOAD_BYTES = FILE_LIMIT.bytes + JSON_LIMIT.bytes;

async function readParts(request: FastifyRequest): Promise<Upload> {
  let body: unknown;
  let file: UploadedFile | null = null;
  try {
    for await (const part of request.parts()) {
      if (part.type === 'file') file = { name: part.filename ?? '', content: await part.toBuffer() };
      else body = typeof part.value === 'string' ? parseJson(part.value) : part.value;
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const isTooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError;
    throw new Failure(isTooLarge ? 'fileTooLarge' : 'malformedRequest');
  }
  return { body, file };
}

/** The parser reports its own limits only once the request has ended, which one of no stated length need never do. */
function refuseOverflow({ raw }: FastifyRequest): Promise<never> {
  let bytes = 0;
  return new Promise((_, reject) => {
    raw.on('data', (chunk: Buffer) => {
      if ((bytes += chunk.length) > UPLOAD_BYTES) reject(new Failure('fileTooLarge'));
    });
  });
}

export async function readUpload(request: FastifyRequest): Promise<Upload> {
  if (!request.isMultipart()) return { body: request.body, file: null };
  if (Number(request.headers['content-length']) > UPLOAD_BYTES) throw new Failure('fileTooLarge');
  return Promise.race([readParts(request), refuseOverflow(request)]);
}
