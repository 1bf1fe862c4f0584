import { EventEmitter, once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { app, needsReady } from './app.ts';

/** Chromium has no custom schemes, so main's handler is served here: another origin than the server's, and a secure one. */
const PAGE_ORIGIN = `http://localhost:${process.env.STAND_IN_PORT}`;
let registered: Electron.CustomScheme | undefined;

export const served = Promise.withResolvers<unknown>();
export const toMain = (url: string): string => url.replace(PAGE_ORIGIN, `${registered?.scheme}://app`);
export const toPage = (url: string): string => url.replace(`${registered?.scheme}://app`, PAGE_ORIGIN);

export const protocol = {
  registerSchemesAsPrivileged([scheme]) {
    if (app.isReady()) throw new Error('Schemes must be registered before the app is ready.');
    registered = scheme;
  },
  handle(scheme, handler) {
    needsReady('protocol.handle');
    const { standard, secure, supportFetchAPI } = registered?.privileges ?? {};
    if (scheme !== registered?.scheme || !standard || !secure || !supportFetchAPI) {
      throw new Error('Without these privileges a page has no storage, no camera and no fetch.');
    }
    const server = createServer((incoming, outgoing) => {
      const { method = 'GET', url, headers } = incoming;
      const hasBody = Number(headers['content-length']) > 0;
      const init = { method, headers, body: hasBody ? Readable.toWeb(incoming) : null, duplex: 'half' };
      Promise.try(() => handler(new Request(toMain(PAGE_ORIGIN + url), init as RequestInit)))
        .then((response) =>
          pipeline(response.body ?? [], outgoing.writeHead(response.status, Object.fromEntries(response.headers))),
        )
        .catch(() => outgoing.destroy());
    });
    served.resolve(once(server.listen(Number(process.env.STAND_IN_PORT), '127.0.0.1'), 'listening'));
  },
} satisfies Partial<Electron.Protocol>;

/** As far as a proxy goes, only its password is real here: requests go straight to their address. */
export const PROXY = URL.parse(process.argv.find((arg) => arg.startsWith('--proxy-server='))?.split('=')[1] ?? '');
/** Chromium remembers an answer to a proxy for the whole run. */
let proxyHeaders: Record<string, string> = {};
let connections = new AbortController();

export function closeConnections(): void {
  connections.abort();
  connections = new AbortController();
}

function clientRequest({ url = '', method, headers }: Electron.ClientRequestConstructorOptions) {
  const events = new EventEmitter();
  let attempt: ReturnType<typeof httpRequest> | undefined;
  function send(body?: Buffer): void {
    attempt = httpRequest(url, { method, headers: { ...headers, ...proxyHeaders } }, (answer) => {
      const giveUp = () => events.emit('response', answer);
      if (answer.statusCode !== 407 || !PROXY) return void giveUp();
      proxyHeaders = {};
      const challenge = { isProxy: true, scheme: 'basic', host: PROXY.hostname, port: Number(PROXY.port), realm: '' };
      const isHeard = events.emit('login', challenge, (username?: string, password?: string) => {
        if (username === undefined) return giveUp();
        proxyHeaders = { 'proxy-authorization': `Basic ${btoa(`${username}:${password}`)}` };
        answer.resume();
        return send(body);
      });
      if (!isHeard) giveUp();
    });
    attempt.on('error', (error) => events.emit('error', error)).end(body);
  }
  return Object.assign(events, {
    end: send,
    abort: () => void attempt?.destroy(),
    getUploadProgress(): Electron.UploadProgress {
      const total = attempt?.socket?.bytesWritten ?? 0;
      return { active: true, started: total > 0, current: total - (attempt?.socket?.writableLength ?? 0), total };
    },
  });
}

export const net = {
  // It answers no challenge.
  fetch(input, init) {
    needsReady('net.fetch');
    const headers = { ...Object.fromEntries(new Headers(init?.headers)), ...proxyHeaders };
    const signal = AbortSignal.any([connections.signal, ...(init?.signal ? [init.signal] : [])]);
    return fetch(input, { ...init, headers, signal });
  },
  // Electron modelled its request on Node's.
  request: (options) => clientRequest(options as Electron.ClientRequestConstructorOptions) as never,
} satisfies Partial<Electron.Net>;
