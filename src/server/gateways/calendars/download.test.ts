import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { serveCalendars } from '#tests/support/calendars.ts';
import { createDownload } from './download.ts';

const download = createDownload({ allowsLoopback: true });
const TOO_MUCH = Buffer.alloc(10 * 1024 * 1024 + 1);
const ZIPPED = { 'content-encoding': 'gzip' };

// prettier-ignore
const ANSWERS: [string, RequestListener, object][] = [
  ['a redirect', ({ url }, reply) => (url === '/b' ? reply.end('è') : reply.writeHead(302, { location: 'b' }).end()), { text: 'è' }],
  ['gzip', (_, reply) => reply.writeHead(200, ZIPPED).end(gzipSync('è')), { text: 'è' }],
  ['endless redirects', (_, reply) => reply.writeHead(302, { location: '/' }).end(), { fault: 'calendarUnreachable' }],
  ['a redirect to another protocol', ({ headers }, reply) => reply.writeHead(302, { location: `ftp://${headers.host}` }).end(), { fault: 'addressNotPublic' }],
  ['a revoked link', (_, reply) => reply.writeHead(404).end(), { fault: 'calendarRefused' }],
  ['a fault', (_, reply) => reply.writeHead(503).end(), { fault: 'calendarUnreachable' }],
  ['a cut connection', (_, reply) => reply.write('a', () => reply.destroy()), { fault: 'calendarUnreachable' }],
  ['too much, unannounced and never ended', (_, reply) => reply.write(TOO_MUCH), { fault: 'calendarTooLarge' }],
  ['too much once unzipped', (_, reply) => reply.writeHead(200, ZIPPED).end(gzipSync(TOO_MUCH)), { fault: 'calendarTooLarge' }],
];

it.each(ANSWERS)('meets %s', async (_, answer, outcome) => {
  using source = await serveCalendars(answer);
  expect(await download(source.url)).toEqual(outcome);
});

it('gives up on an answer that never ends', async () => {
  using source = await serveCalendars((_, reply) => reply.write('a'));
  const impatient = createDownload({ allowsLoopback: true, limitMs: 50 });
  expect(await impatient(source.url)).toEqual({ fault: 'calendarUnreachable' });
});

it('in live mode never connects to this computer, by number or by name', async () => {
  using source = await serveCalendars((_, reply) => reply.end());
  let connections = 0;
  source.server.on('connection', () => connections++);
  const live = createDownload({ allowsLoopback: false });
  for (const origin of ['http://127.0.0.1', 'https://127.0.0.1', 'https://localhost'])
    expect(await live(`${origin}:${source.port}`)).toEqual({ fault: 'addressNotPublic' });
  expect(connections).toBe(0);
});
