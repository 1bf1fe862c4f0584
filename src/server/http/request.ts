import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { FILE_LIMIT } from '#domain/limits.ts';
import { DEFAULT_LOCALE, type Locale } from '#domain/locale.ts';
import { Failure } from '#server/failure.ts';
import type { UploadedFile } from './handler.ts';

export const JSON_LIMIT = { bytes: 100 * 1024, depth: 16 };

export const localeOf = (request: FastifyRequest): Locale =>
  request.headers['accept-language']?.toLowerCase().startsWith('en') ? 'en-US' : DEFAULT_LOCALE;

export const bearerTokenOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

/** An IPv6 customer has a whole /64 to pick addresses from. */
export const sourceOf = (request: FastifyRequest): string => normalizeIP(request.ip);

export function basicCredentialsOf(
  request: FastifyRequest,
): { email: string; password: string; source: string } | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const [, email, password = ''] = /^([^:]*):(.*)$/s.exec(Buffer.from(encoded, 'base64').toString()) ?? [];
  return email === undefined ? undefined : { email, password, source: sourceOf(request) };
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length && depth <= JSON_LIMIT.depth; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > JSON_LIMIT.depth;
}

/** An empty body is no body: many clients send the JSON header with every call. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  if (isTooDeep(text)) throw new Failure('tooDeep');
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure('malformedRequest');
  }
}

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
