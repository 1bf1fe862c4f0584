import { protocol } from 'electron';
import { CACHED_PREFIX } from '#contract/desktop/bridge.ts';
import type { Desktop } from '#main/parts.ts';
import { forward } from './forward.ts';
import { isOwnUrl, ORIGIN, SCHEME } from './origin.ts';
import { servePage } from './pages.ts';
import { noAnswer } from './relay.ts';

/** Electron takes this only before it is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveScheme(desktop: Desktop): void {
  protocol.handle(SCHEME, (request) => {
    if (!isOwnUrl(request.url)) return new Response(null, { status: 404 });
    const { pathname, search } = new URL(request.url);
    if (pathname.startsWith('/api/')) return forward(desktop, request);
    if (!pathname.startsWith(`${CACHED_PREFIX}/`)) return servePage(pathname);
    const url = new URL(ORIGIN + pathname.slice(CACHED_PREFIX.length) + search);
    return desktop.session.workspace()?.peek(url) ?? noAnswer();
  });
}
