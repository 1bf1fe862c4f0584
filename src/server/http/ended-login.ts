import type { FastifyRequest } from 'fastify';
import type { App } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import type { Answer } from './answer.ts';
import { credentialOf, keyedRequest } from './idempotency/keyed-request.ts';
import { firstAnswer, idOfCredential } from './idempotency/keyed-writes.ts';
import type { Upload } from './upload.ts';

/** A refused login that made a write under this same key, which may be what ended it. */
export interface EndedLogin {
  refusal: Failure;
  key: string;
  writeId: string;
}

export async function endedLogin(
  app: App,
  refusal: unknown,
  key: string,
  request: FastifyRequest,
): Promise<EndedLogin> {
  const credential = credentialOf(key, request);
  const writeId = refusal instanceof Failure && credential && (await idOfCredential(app.db, credential));
  if (!writeId) throw refusal;
  return { refusal, key, writeId };
}

/** It may learn that its write was done, and nothing more. */
export async function answerEnded(app: App, login: EndedLogin, request: FastifyRequest, sent: Upload): Promise<Answer> {
  const keyed = await keyedRequest(login.key, login.writeId, request, sent);
  const answer = await firstAnswer(app.db, keyed).catch(() => undefined);
  if (answer?.status !== 204) throw login.refusal;
  return answer;
}
