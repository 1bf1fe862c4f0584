import { type } from 'arktype';
import { TOKEN_PLACEHOLDER } from '#contract/desktop/bridge.ts';
import { ERRORS } from '#contract/errors.ts';
import { Login } from '#contract/models/account.ts';
import type { Desktop } from '#main/parts.ts';
import { cachedAnswer } from './cached.ts';
import { uploader } from './upload.ts';

const SENT_HEADERS = ['accept', 'content-type', 'authorization', 'idempotency-key'];
const KEPT_HEADERS = ['content-type', 'content-disposition', 'cache-control', 'odin-count', 'retry-after', 'date'];
/** Whatever the server sends is data: on the app's origin it could otherwise reach the bridge. */
const INERT = { 'content-security-policy': "default-src 'none'; sandbox", 'x-content-type-options': 'nosniff' };

const LOGIN = /^POST \/api\/auth\/\w+$/;
const SCAN = /^(POST \/api\/scans|PUT \/api\/performed-services\/\w+)$/;
/** How long a customer stands at the desk, or a screen waits, before the cache and the queue take over. */
const PATIENCE_MS = 8000;

/** The API client reads an answer that is not the server's own as "offline". */
export const noAnswer = (): Response => new Response(null, { status: 504 });

const pick = (headers: Headers, names: string[]): [string, string][] =>
  [...headers].filter(([name]) => names.includes(name));

/** The token stays here. A customer's login is ended at once: their place is the web. */
async function keepLogin({ session, settings }: Desktop, response: Response): Promise<Response> {
  const login = Login(await response.json());
  if (login instanceof type.errors) return noAnswer();
  if (login.user.role !== 'professional') {
    await session.send('/api/auth/session', { method: 'DELETE', headers: { authorization: `Bearer ${login.token}` } });
    const [status, message] = ERRORS.wrongRole;
    return Response.json({ code: 'wrongRole', message: settings.say(message) }, { status });
  }
  await session.begin(login, response);
  return Response.json({ ...login, token: TOKEN_PLACEHOLDER });
}

export async function forward(desktop: Desktop, request: Request): Promise<Response> {
  const { session } = desktop;
  const { method } = request;
  const { pathname, search, searchParams } = new URL(request.url);
  const route = `${method} ${pathname}`;
  const headers = new Headers(pick(request.headers, SENT_HEADERS));
  if (!headers.get('authorization')?.startsWith('Basic ')) headers.delete('authorization');
  const cached = method === 'GET' ? cachedAnswer(desktop, pathname, searchParams) : undefined;

  const response = await session
    .send(
      pathname + search,
      {
        method,
        headers,
        body: request.body && (await request.arrayBuffer()),
        // Any other write is waited for: giving up on it would not undo it.
        signal: cached || SCAN.test(route) ? AbortSignal.timeout(PATIENCE_MS) : undefined,
      },
      headers.get('content-type')?.startsWith('multipart/') ? uploader(desktop.window) : undefined,
    )
    .catch(() => null);
  if (!response || (cached && response.status >= 500)) {
    if (session.status().connection === 'online') void session.workspace()?.sync();
    return cached ?? noAnswer();
  }

  if (response.ok && LOGIN.test(route)) return keepLogin(desktop, response);
  if (response.ok && route === 'DELETE /api/users/me') session.end('left');
  if (response.ok && method !== 'GET') void session.workspace()?.sync();
  return new Response(response.body, {
    status: response.status,
    headers: { ...Object.fromEntries(pick(response.headers, KEPT_HEADERS)), ...INERT },
  });
}
