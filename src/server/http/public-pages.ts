import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance, FastifyPluginAsync, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { msg } from '#domain/message.ts';
import { LINK_QUERY, linkKeyIn } from '#domain/own-clients.ts';
import { DIRECTORY, LANGUAGE_QUERY, PAGE_FILES, PROFESSIONAL_PAGES } from '#domain/public-pages.ts';
import type { App } from '#server/app.ts';
import { categoryPage, directoryPage } from '#server/features/marketplace/pages/directory-pages.ts';
import { homeSummary } from '#server/features/marketplace/pages/head.ts';
import { noSuchPage, writeMissing, writePage } from '#server/features/marketplace/pages/layout.ts';
import { type Missing, type Page, PAGE_QUERY, type Summary } from '#server/features/marketplace/pages/page.ts';
import { PREVIEW_FILE } from '#server/features/marketplace/pages/preview/card.ts';
import { previewOf } from '#server/features/marketplace/pages/preview/previews.ts';
import { professionalPage } from '#server/features/marketplace/pages/professional-page.ts';
import { type Reader, readerOf } from '#server/features/marketplace/pages/reader.ts';
import { robotsOf, SITEMAP } from '#server/features/marketplace/pages/robots.ts';
import { SITEMAP_PARTS, sitemapOf, sitemapPart } from '#server/features/marketplace/pages/sitemap.ts';
import { townPage } from '#server/features/marketplace/pages/town-page.ts';
import { PAGES_ROOT } from '#server/paths.ts';
import { answerTo } from './errors.ts';
import { sourceOf } from './request.ts';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font'].map((kind) => `${kind}-src 'self'`),
  "form-action 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const FOR_AN_HOUR = 'public, max-age=3600';

/** For what costs far more than a page. */
const limited = (kind: string, max: number): RouteShorthandOptions => ({
  config: { rateLimit: { max, keyGenerator: (request: FastifyRequest) => `${kind} ${sourceOf(request)}` } },
});

interface Asked {
  reader: Reader;
  params: Partial<Record<string, string>>;
  query: URLSearchParams;
  /** As it was sent. */
  path: string;
}

function askedIn({ settings }: App, { url, params }: FastifyRequest): Asked {
  const [path = '', ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  const isEnglish = query.get(LANGUAGE_QUERY)?.toLowerCase().startsWith('en');
  return { path, query, params: params as Asked['params'], reader: readerOf(settings, isEnglish ? 'en-US' : 'it-IT') };
}

type Find<Found> = (asked: Asked) => Promise<Found | Missing>;

const paged =
  (find: (asked: Asked, page: number) => Promise<Page | Missing>): Find<Page> =>
  async (asked) => {
    const typed = asked.query.get(PAGE_QUERY) ?? '1';
    return /^[1-9]\d{0,4}$/.test(typed) ? find(asked, Number(typed)) : noSuchPage(asked.reader);
  };

const sendHtml = (reply: FastifyReply, markup: string | Buffer): FastifyReply =>
  reply.header('content-security-policy', POLICY).type('text/html; charset=utf-8').send(markup);

const sendMissing = (reply: FastifyReply, reader: Reader, missing: Missing): FastifyReply =>
  sendHtml(reply.code(missing.status).header('cache-control', 'no-store'), writeMissing(reader, missing));

export function sendNoSuchPage(app: App, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { reader } = askedIn(app, request);
  return sendMissing(reply, reader, noSuchPage(reader));
}

function servePreview(server: FastifyInstance, app: App, route: string, find: Find<Summary>): void {
  server.get(`${route}/${PREVIEW_FILE}`, limited('preview', 600), async (request, reply) => {
    const asked = askedIn(app, request);
    const found = await find(asked);
    if ('status' in found) return sendMissing(reply, asked.reader, found);
    const picture = await previewOf(app.db, found.card);
    return reply
      .headers({ 'cache-control': FOR_AN_HOUR, 'cross-origin-resource-policy': 'cross-origin' })
      .type('image/jpeg')
      .send(picture);
  });
}

function servePage(server: FastifyInstance, app: App, route: string, find: Find<Page>): void {
  servePreview(server, app, route, find);
  server.get(route, async (request, reply) => {
    const asked = askedIn(app, request);
    const { reader, path, query } = asked;
    const found = await find(asked);
    if ('status' in found) return sendMissing(reply, reader, found);
    // A redirect is not kept either: a name may be changed back.
    void reply.header('cache-control', query.has(LINK_QUERY) ? 'private, no-store' : 'no-cache');
    if (path !== found.path) return reply.redirect(query.size > 0 ? `${found.path}?${query}` : found.path, 301);
    if (found.isUnlisted) void reply.header('x-robots-tag', 'noindex');
    return sendHtml(reply, (found.written ??= Buffer.from(writePage(reader, found))));
  });
}

function serveCrawlers(server: FastifyInstance, app: App): void {
  const sendXml = (reply: FastifyReply, xml: string): FastifyReply =>
    reply.header('cache-control', FOR_AN_HOUR).type('application/xml; charset=utf-8').send(xml);
  server.get('/robots.txt', (_, reply) => reply.header('cache-control', FOR_AN_HOUR).send(robotsOf(app.settings)));
  server.get(SITEMAP, limited('sitemap', 600), async (_, reply) => sendXml(reply, await sitemapOf(app)));
  server.get(`${SITEMAP_PARTS}-:part.xml`, limited('sitemap', 600), async (request, reply) => {
    const { reader, params } = askedIn(app, request);
    const xml = await sitemapPart(app, params.part ?? '');
    return xml === undefined ? sendMissing(reply, reader, noSuchPage(reader)) : sendXml(reply, xml);
  });
}

/** The pages that the server writes itself, for search engines, chats and whoever comes from them. */
export const publicPages =
  (app: App): FastifyPluginAsync =>
  async (server) => {
    const { db } = app;
    server.setErrorHandler((error, request, reply) => {
      const { reader } = askedIn(app, request);
      return sendMissing(reply, reader, {
        status: answerTo(error, request).status,
        title: reader.say(msg('Non riusciamo ad aprire questa pagina')),
        advice: reader.say(msg('Riprova tra qualche minuto.')),
      });
    });
    await server.register(serveStatic, {
      root: join(PAGES_ROOT, 'assets'),
      prefix: `${PAGE_FILES}/assets/`,
      decorateReply: false,
      index: false,
      preCompressed: true,
      suppressWarning: true,
      immutable: true,
      maxAge: '1y',
    });

    serveCrawlers(server, app);
    servePreview(server, app, '', async ({ reader }) => homeSummary(reader));
    servePage(server, app, `${PROFESSIONAL_PAGES}/:name`, ({ reader, params: { name = '' }, query }) =>
      professionalPage(db, reader, name, linkKeyIn(query.get(LINK_QUERY))),
    );
    servePage(server, app, DIRECTORY, ({ reader }) => directoryPage(db, reader));
    servePage(
      server,
      app,
      `${DIRECTORY}/:category`,
      paged(({ reader, params: { category = '' } }, page) => categoryPage(db, reader, category, page)),
    );
    servePage(
      server,
      app,
      `${DIRECTORY}/:category/:town`,
      paged(({ reader, params: { category = '', town = '' } }, page) => townPage(db, reader, { category, town }, page)),
    );
    server.get(PROFESSIONAL_PAGES, (_, reply) => reply.redirect(DIRECTORY, 301));
    for (const below of [PROFESSIONAL_PAGES, DIRECTORY])
      server.get(`${below}/*`, (request, reply) => sendNoSuchPage(app, request, reply));
  };
