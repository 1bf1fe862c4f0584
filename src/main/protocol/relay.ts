import { type ApiClient, createApiClient } from '#contract/client.ts';

const SENT_HEADERS = ['accept', 'content-type', 'authorization', 'idempotency-key'];
const KEPT_HEADERS = ['content-type', 'content-disposition', 'cache-control', 'odin-count', 'retry-after', 'date'];
/** Whatever the server sends is data: on the app's origin it could otherwise reach the bridge. */
const INERT = { 'content-security-policy': "default-src 'none'; sandbox", 'x-content-type-options': 'nosniff' };

/** How long a customer stands at the desk, or a screen waits, before the copy and the outbox take over. */
export const PATIENCE_MS = 8000;

/** Adds the server's address and the token, and throws unless the answer is the server's own. */
export type Send = (path: string, init: RequestInit) => Promise<Response>;

export const apiOver = (send: Send): ApiClient =>
  // ofetch hands over the path that it was given.
  createApiClient({ baseUrl: '', headers: () => ({}), fetch: (path, init) => send(path as string, init ?? {}) });

/** A request of the page, read whole. */
export interface Asked {
  method: string;
  url: URL;
  headers: Headers;
  /** JSON is text. */
  body: string | ArrayBuffer | null;
}

/** The API client reads an answer that is not the server's own as "offline". */
export const noAnswer = (): Response => new Response(null, { status: 504 });

const pick = (headers: Headers, names: string[]): [string, string][] =>
  [...headers].filter(([name]) => names.includes(name));

export async function readRequest(request: Request): Promise<Asked> {
  const headers = new Headers(pick(request.headers, SENT_HEADERS));
  if (!headers.get('authorization')?.startsWith('Basic ')) headers.delete('authorization');
  const isJson = headers.get('content-type')?.startsWith('application/json');
  const body = request.body && (await (isJson ? request.text() : request.arrayBuffer()));
  return { method: request.method, url: new URL(request.url), headers, body };
}

/** The server's answer as the page may have it, if there is one. */
export async function relay(send: Send, { url, ...init }: Asked, signal?: AbortSignal): Promise<Response | undefined> {
  const response = await send(url.pathname + url.search, { ...init, signal }).catch(() => undefined);
  return (
    response &&
    new Response(response.body, {
      status: response.status,
      headers: { ...Object.fromEntries(pick(response.headers, KEPT_HEADERS)), ...INERT },
    })
  );
}
