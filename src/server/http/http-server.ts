import multipart from '@fastify/multipart';
import { fastifySSE } from '@fastify/sse';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { FILE_LIMIT } from '#domain/limits.ts';
import type { App } from '#server/app.ts';
import { notFound } from '#server/failure.ts';
import { stripeRoutes } from '#server/features/marketplace/checkout/stripe-routes.ts';
import { mayBeIndexed } from '#server/features/marketplace/pages/robots.ts';
import type { Settings } from '#server/settings.ts';
import { registerApi } from './api-routes.ts';
import { answerError } from './errors.ts';
import { JSON_LIMIT, parseJson } from './json-body.ts';
import { loggingAt } from './logging.ts';
import { registerOpenApi } from './openapi.ts';
import { publicPages, sendNoSuchPage } from './public-pages.ts';
import { registerRateLimit } from './rate-limit.ts';
import { registerWebApp } from './web-app.ts';

/** To receive a request: enough for the largest upload over a slow phone line. */
const REQUEST_TIMEOUT_MS = 5 * 60_000;

// Fastify's own plugin for this would read the options anew at every request.
const setSafetyHeaders = helmet({
  // Nothing that we answer may run or be framed. Pages replace this with a policy of their own.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: ['allow-downloads'] },
  },
  // Google checks a browser key against the page's origin.
  referrerPolicy: { policy: 'strict-origin' },
});

export function createHttpServer(settings: Settings): FastifyInstance {
  return Fastify({
    bodyLimit: JSON_LIMIT.bytes,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerError,
    trustProxy: settings.trustedProxies,
    requestTimeout: REQUEST_TIMEOUT_MS,
    ...loggingAt(settings.logLevel),
  });
}

export const silentLog = (): FastifyBaseLogger => Fastify().log;

/** Waits for the requests under way. Their connections would then be kept alive, and hold the server open for a minute more. */
export async function closeHttpServer(server: FastifyInstance): Promise<void> {
  const closing = setInterval(() => server.server.closeIdleConnections(), 100);
  await server.close().finally(() => clearInterval(closing));
}

const isPersonBrowsing = ({ method, url, headers }: FastifyRequest): boolean =>
  method === 'GET' && !url.startsWith('/api/') && headers.accept?.includes('text/html') === true;

export async function addRoutes(server: FastifyInstance, app: App): Promise<void> {
  server.addHook('preClose', async () => app.live.close());
  server.addHook('onRequest', async ({ id }, reply) => void reply.header('x-request-id', id));
  if (!mayBeIndexed(app.settings))
    server.addHook('onRequest', async (_, reply) => void reply.header('x-robots-tag', 'noindex'));
  server.setErrorHandler(answerError);
  server.setNotFoundHandler((request, reply) =>
    isPersonBrowsing(request) ? sendNoSuchPage(app, request, reply) : answerError(notFound(), request, reply),
  );
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'string' }, async (_: FastifyRequest, text: string) =>
    parseJson(text),
  );

  server.addHook('onRequest', (request, reply, done) => setSafetyHeaders(request.raw, reply.raw, () => done()));
  await server.register(multipart, {
    limits: { fileSize: FILE_LIMIT.bytes, files: 1, fields: 1, fieldSize: JSON_LIMIT.bytes },
  });
  await server.register(fastifySSE, { heartbeatInterval: 25_000 });
  if (app.settings.rateLimit) await registerRateLimit(server, app.db);
  await registerOpenApi(server);

  registerApi(server, app);
  await server.register(stripeRoutes(app));
  await server.register(publicPages(app));
  await registerWebApp(server, app.settings);
}
