import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { CalendarFault } from '#domain/busy-calendars.ts';
import type { Download } from './calendar-gateway.ts';
import { isWithin, type Reach, reachOf } from './reach.ts';

const MAX_BYTES = 10 * 1024 * 1024;
const MAX_REDIRECTS = 5;
const DOWNLOAD_MS = 10_000;
const REFUSALS = new Set([400, 401, 403, 404, 410]);
const HEADERS = { accept: 'text/calendar, */*', 'accept-encoding': 'gzip', 'user-agent': 'Premura' };

class Fault extends Error {
  readonly fault: CalendarFault;

  constructor(fault: CalendarFault) {
    super(fault);
    this.fault = fault;
  }
}

/** The socket connects to the very addresses that are checked here, so a name cannot change its answer in between. */
const lookUpWithin =
  (reach: Reach): LookupFunction =>
  (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return done(error, []);
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isWithin(reach, address)))
        return done(new Fault('addressNotPublic'), []);
      return options.all ? done(null, addresses) : done(null, first.address, first.family);
    });

function get(url: URL, reach: Reach, signal: AbortSignal): Promise<IncomingMessage> {
  // With no agent there is no shared socket and no proxy, either of which would skip the lookup.
  const options = { agent: false, lookup: lookUpWithin(reach), headers: HEADERS, signal };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http).get(url, options, resolve).on('error', reject);
  });
}

async function textOf(response: IncomingMessage): Promise<string> {
  if (Number(response.headers['content-length']) > MAX_BYTES) throw new Fault('calendarTooLarge');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Fault('calendarTooLarge');
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  const isZipped = response.headers['content-encoding'] === 'gzip';
  return (isZipped ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES }) : body).toString();
}

async function follow(url: URL, allowsLoopback: boolean, signal: AbortSignal, redirects = 0): Promise<string> {
  const reach = reachOf(url, allowsLoopback);
  if (!reach) throw new Fault('addressNotPublic');
  const response = await get(url, reach, signal);
  const { statusCode = 0, headers } = response;
  try {
    if (statusCode === 200) return await textOf(response);
  } finally {
    response.destroy();
  }
  if (statusCode < 300 || statusCode >= 400 || !headers.location || redirects === MAX_REDIRECTS)
    throw new Fault(REFUSALS.has(statusCode) ? 'calendarRefused' : 'calendarUnreachable');
  // Not even in sandbox mode does a public server lead back to this computer.
  return follow(new URL(headers.location, url), reach === 'loopback', signal, redirects + 1);
}

function faultOf(error: unknown): CalendarFault {
  if (error instanceof Fault) return error.fault;
  return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'calendarTooLarge' : 'calendarUnreachable';
}

/** The time limit is for the whole, redirects included. */
export function createDownload({
  allowsLoopback,
  limitMs = DOWNLOAD_MS,
}: {
  allowsLoopback: boolean;
  limitMs?: number;
}): Download {
  return (url) =>
    follow(new URL(url), allowsLoopback, AbortSignal.timeout(limitMs)).then(
      (text) => ({ text }),
      (error: unknown) => ({ fault: faultOf(error) }),
    );
}
