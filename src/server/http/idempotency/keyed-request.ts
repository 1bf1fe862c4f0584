import { createCipheriv, createDecipheriv, createHmac, hash, randomBytes } from 'node:crypto';
import { hashRaw } from '@node-rs/argon2';
import type { FastifyRequest } from 'fastify';
import { KEY_HEADER, KEY_LENGTH } from '#contract/idempotency.ts';
import { Failure } from '#server/failure.ts';
import type { Answer } from '#server/http/answer.ts';
import { basicCredentialsOf, bearerTokenOf } from '#server/http/request.ts';
import type { Upload } from '#server/http/upload.ts';

/** All that is stored of a request. None of it can be read, or tested against a guess, without the key. */
export interface KeyedRequest {
  id: string;
  fingerprint: string;
  seal(answer: Answer): string;
  unseal(sealed: string): Answer;
}

const derive = (secret: string | Buffer, ...purpose: string[]): Buffer =>
  createHmac('sha256', secret).update(JSON.stringify(purpose)).digest();

export function keyOf({ headers }: FastifyRequest, isVisitor: boolean): string | undefined {
  const key = headers[KEY_HEADER];
  if (key === undefined) return undefined;
  const shortest = isVisitor ? KEY_LENGTH.visitorMin : 1;
  if (typeof key !== 'string' || key.length < shortest || key.length > KEY_LENGTH.max)
    throw new Failure('idempotencyKeyInvalid');
  return key;
}

/** Everybody's keys are their own. Visitors cannot be told apart, which is why theirs must be long. */
export const idOf = (key: string, callerId = 'visitor'): string => derive(key, 'id', callerId).toString('base64url');

/** Finds a write again after it has ended the login that made it. It holds nothing of a password. */
export function credentialOf(key: string, request: FastifyRequest): string | null {
  const credential = basicCredentialsOf(request)?.email ?? bearerTokenOf(request);
  return credential === undefined ? null : derive(key, 'credential', credential).toString('base64url');
}

/** The order of an object's fields is no part of a request. */
const inOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const [IV_BYTES, TAG_BYTES] = [12, 16];

export async function keyedRequest(
  key: string,
  id: string,
  request: FastifyRequest,
  { body, file }: Upload,
): Promise<KeyedRequest> {
  const { method, routeOptions, params, query } = request;
  const password = basicCredentialsOf(request) && request.headers.authorization;
  const upload = file && [file.name, hash('sha256', file.content)];
  const content = JSON.stringify({ method, route: routeOptions.url, params, query, body, upload, password }, inOrder);
  const digest = derive(key, id, content);
  // A caller may choose a key that can be guessed: a password must then be as slow to find as in `users`.
  const secret = /"\w*password\w*":/i.test(content) ? await hashRaw(digest, { salt: Buffer.from(id) }) : digest;
  const cipherKey = derive(secret, 'answer');

  return {
    id,
    fingerprint: derive(secret, 'fingerprint').toString('base64url'),
    seal(answer) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', cipherKey, iv);
      const text = Buffer.concat([cipher.update(JSON.stringify(answer)), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), text]).toString('base64');
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv('aes-256-gcm', cipherKey, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const text = Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
      // What unseals is what `seal` wrote.
      return JSON.parse(text.toString()) as Answer;
    },
  };
}
