import { type } from 'arktype';
import { TOKEN_PLACEHOLDER } from '#contract/desktop/bridge.ts';
import { ERRORS } from '#contract/errors.ts';
import { Login } from '#contract/models/account.ts';
import type { Desktop } from '#main/parts.ts';
import { noAnswer, readRequest, relay, type Send } from './relay.ts';
import { uploader } from './upload.ts';

const LOGIN = /^POST \/api\/auth\/\w+$/;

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
  const route = `${request.method} ${new URL(request.url).pathname}`;
  const isUpload = request.headers.get('content-type')?.startsWith('multipart/');
  const send: Send = (path, init) => session.send(path, init, isUpload ? uploader(desktop.window) : undefined);

  const workspace = LOGIN.test(route) ? undefined : session.workspace();
  const response = workspace ? await workspace.answer(request, send) : await relay(send, await readRequest(request));
  if (response?.ok && LOGIN.test(route)) return keepLogin(desktop, response);
  // No login will ever send or show what the deleted account had left unsent.
  if (response?.ok && route === 'DELETE /api/users/me') session.end('left', { discards: true });
  return response ?? noAnswer();
}
