import { type Type, type } from 'arktype';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { ID_PATTERN, problemsIn } from '#contract/fields.ts';
import { isWrite } from '#contract/idempotency.ts';
import type { AccountActor, App, PhoneActor } from '#server/app.ts';
import { Failure, invalid, notFound } from '#server/failure.ts';
import { checkCredentials } from '#server/features/accounts/login.ts';
import { actorOfToken } from '#server/features/accounts/sessions.ts';
import { phoneOfToken } from '#server/features/agenda/phones/pairing.ts';
import { HANDLERS } from '#server/features/handlers.ts';
import { type Answer, answerOf, sendAnswer } from './answer.ts';
import { answerTo } from './errors.ts';
import { credentialOf, idOf, keyedRequest, keyOf } from './idempotency/keyed-request.ts';
import { firstAnswer, idOfCredential, writeOnce } from './idempotency/keyed-writes.ts';
import { limitOf } from './rate-limit.ts';
import { basicCredentialsOf, bearerTokenOf, localeOf, readUpload, type Upload } from './request.ts';

type Caller = AccountActor | PhoneActor | null;

async function authenticate(app: App, endpoint: Endpoint, request: FastifyRequest): Promise<Caller> {
  if (endpoint.access === 'anyone') return null;
  if (endpoint.access === 'pairedPhone') return phoneOfToken(app.db, bearerTokenOf(request));
  const credentials = endpoint.basic && basicCredentialsOf(request);
  const actor = credentials
    ? (await checkCredentials(app, credentials)).actor
    : await actorOfToken(app.db, bearerTokenOf(request));
  if (!actor) throw new Failure('loginRequired');
  if (!endpoint.access.includes(actor.role)) throw new Failure('wrongRole');
  return actor;
}

/** Drops unknown fields, so that a handler can hand the rest to the database. */
function readerOf(schema: Type | undefined): (input: unknown) => unknown {
  let strict: Type | undefined;
  return (input) => {
    if (!schema) return undefined;
    if (Array.isArray(input)) throw new Failure('malformedRequest');
    strict ??= schema.onDeepUndeclaredKey('delete');
    const output: unknown = strict({ ...(input as object) });
    if (output instanceof type.errors) throw invalid(problemsIn(output));
    return output;
  };
}

function checkIds(params: Record<string, string>): void {
  for (const [name, value] of Object.entries(params)) {
    if (/^id$|Id$/.test(name) && !ID_PATTERN.test(value)) throw notFound();
  }
}

/** The handlers are checked against their endpoints where they are written. Here each is only called. */
type AnyHandler = (call: object) => unknown;

/** A refused login that made a write under this same key, which may be what ended it. */
interface EndedLogin {
  refusal: Failure;
  key: string;
  writeId: string;
}

async function endedLogin(app: App, refusal: unknown, key: string, request: FastifyRequest): Promise<EndedLogin> {
  const credential = credentialOf(key, request);
  const writeId = refusal instanceof Failure && credential && (await idOfCredential(app.db, credential));
  if (!writeId) throw refusal;
  return { refusal, key, writeId };
}

/** It may learn that its write was done, and nothing more. */
async function answerEnded(app: App, login: EndedLogin, request: FastifyRequest, sent: Upload): Promise<Answer> {
  const keyed = await keyedRequest(login.key, login.writeId, request, sent);
  const answer = await firstAnswer(app.db, keyed).catch(() => undefined);
  if (answer?.status !== 204) throw login.refusal;
  return answer;
}

function register(server: FastifyInstance, app: App, route: Route): void {
  const endpoint: Endpoint = ENDPOINTS[route];
  const handler = HANDLERS[route] as AnyHandler;
  const [method = '', path = ''] = route.split(' ');
  const read = { params: readerOf(endpoint.params), query: readerOf(endpoint.query), body: readerOf(endpoint.body) };
  const actors = new WeakMap<FastifyRequest, Caller>();
  const endedLogins = new WeakMap<FastifyRequest, EndedLogin>();
  const keyIn = (request: FastifyRequest): string | undefined =>
    isWrite(route) ? keyOf(request, endpoint.access === 'anyone') : undefined;
  if (endpoint.raw && isWrite(route)) throw new Error(`${route} must answer JSON, which a repeat can be given again.`);

  server.route<{ Params: Record<string, string> }>({
    method,
    url: `/api${path}`,
    config: { endpoint, rateLimit: limitOf(endpoint, (request) => actors.get(request)?.userId) },
    ...(endpoint.raw === 'text/event-stream' && { sse: 'only' }),
    // Before the body is read: a stranger cannot make us take in an upload.
    async preParsing(request) {
      try {
        actors.set(request, await authenticate(app, endpoint, request));
      } catch (refusal) {
        const key = !endpoint.response && keyIn(request);
        if (!key) throw refusal;
        endedLogins.set(request, await endedLogin(app, refusal, key, request));
      }
    },
    async handler(request, reply) {
      checkIds(request.params);
      const sent = endpoint.upload ? await readUpload(request) : { body: request.body, file: null };
      void reply.header('cache-control', 'no-store');
      const ended = endedLogins.get(request);
      if (ended) return sendAnswer(reply, await answerEnded(app, ended, request, sent));

      const actor = actors.get(request);
      const handle = (): unknown =>
        handler({
          app,
          actor,
          params: read.params(request.params) ?? request.params,
          query: read.query(request.query),
          body: read.body(sent.body),
          file: sent.file,
          locale: localeOf(request),
          request,
          reply,
        });
      if (endpoint.raw) return handle();
      const run = async (): Promise<Answer> => answerOf(endpoint, await handle());
      const key = keyIn(request);
      if (!key) return sendAnswer(reply, await run());

      const id = idOf(key, actor && 'phoneId' in actor ? actor.phoneId : actor?.userId);
      const answer = await writeOnce(app, {
        request: await keyedRequest(key, id, request, sent),
        credential: actor && !endpoint.response ? credentialOf(key, request) : null,
        run,
        answerTo: (error) => answerTo(error, request),
      });
      return sendAnswer(reply, answer);
    },
  });
}

export function registerApi(server: FastifyInstance, app: App): void {
  for (const route of Object.keys(ENDPOINTS) as Route[]) register(server, app, route);
}
