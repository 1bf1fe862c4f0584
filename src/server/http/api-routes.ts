import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { isWrite } from '#contract/idempotency.ts';
import { readerOf } from '#contract/input.ts';
import type { App } from '#server/app.ts';
import { HANDLERS } from '#server/features/handlers.ts';
import { type Answer, answerOf, sendAnswer } from './answer.ts';
import { authenticate, type Caller } from './caller.ts';
import { answerEnded, type EndedLogin, endedLogin } from './ended-login.ts';
import { answerTo } from './errors.ts';
import { credentialOf, idOf, keyedRequest, keyOf } from './idempotency/keyed-request.ts';
import { writeOnce } from './idempotency/keyed-writes.ts';
import { checkIds } from './input.ts';
import { limitOf } from './rate-limit.ts';
import { localeOf } from './request.ts';
import { readUpload } from './upload.ts';

/** The handlers are checked against their endpoints where they are written. Here each is only called. */
type AnyHandler = (call: object) => unknown;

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
