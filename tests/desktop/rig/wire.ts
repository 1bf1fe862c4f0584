import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { DAY } from '#domain/time.ts';

/** The network between the app and the server, which a test can watch and break. */
export interface Wire {
  url: string;
  serverUrl: string;
  /**
   * `down` drops every connection; `silent` takes requests and never answers; `page` answers all with a web page;
   * `deaf` delivers requests and loses their answers.
   */
  set(state: 'up' | 'down' | 'silent' | 'page' | 'deaf'): void;
  /** What reached the server, as `GET /api/sync`. */
  requests: { route: string; answerBytes: number }[];
  /** Makes it a proxy that wants this `user:password`. */
  password?: string;
  /** The wrong ones that it was given. */
  wrongPasswords: number;
  /** Moves the `Date` of the server's answers forward. */
  daysAhead: number;
  close(): Promise<void>;
}

export async function openWire(serverUrl: string): Promise<Wire> {
  let state = 'up';
  const requests: Wire['requests'] = [];
  const proxy = createServer((incoming, outgoing) => {
    if (state === 'down') return void incoming.socket.destroy();
    if (state === 'silent') return;
    if (state === 'page')
      return void outgoing.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Back soon</h1>');
    const { method, headers } = incoming;
    // A proxy is asked for the whole address.
    const url = (incoming.url ?? '').replace(/^http:\/\/[^/]+/, '');
    if (wire.password && headers['proxy-authorization'] !== `Basic ${btoa(wire.password)}`) {
      if (headers['proxy-authorization']) wire.wrongPasswords++;
      return void outgoing.writeHead(407, { 'proxy-authenticate': 'Basic realm="shop"' }).end();
    }
    const onward = request(wire.serverUrl + url, { method, headers, agent: false }, (answer) => {
      requests.push({ route: `${method} ${url.split('?')[0]}`, answerBytes: Number(answer.headers['content-length']) });
      // The app may have quit, or the wire been cut, while the server was answering.
      if (state === 'deaf') outgoing.destroy();
      if (outgoing.destroyed) return void answer.destroy();
      answer.headers.date = new Date(Date.now() + wire.daysAhead * DAY).toUTCString();
      pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  // The server's Keep-Alive header passes through. Closing an idle connection sooner would now and then cut a request.
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const wire: Wire = {
    daysAhead: 0,
    wrongPasswords: 0,
    serverUrl,
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    requests,
    set(next) {
      if (next !== 'up' || state === 'silent') proxy.closeAllConnections();
      state = next;
    },
    async close() {
      proxy.close().closeAllConnections();
      await once(proxy, 'close');
    },
  };
  return wire;
}
