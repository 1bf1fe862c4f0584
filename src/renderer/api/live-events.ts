import { platform } from '#renderer/platform/index.ts';
import { apiHeaders, watchedFetch } from './api.ts';
import { forgetPrivateData, refreshOnCue as onCue } from './refresh.ts';
import { sessionAtom, store } from './stored.ts';

function listen(signal: AbortSignal): void {
  // In the desktop app main holds the stream, so that it goes on with the window closed.
  if (platform.desktop) return signal.addEventListener('abort', platform.desktop.on('cue', onCue));
  const connect = (attempt: AbortSignal): Promise<Response> =>
    watchedFetch('/api/events', { headers: { ...apiHeaders(), accept: 'text/event-stream' }, signal: attempt });
  // A visitor never loads it. Should it fail to load, so will the next screen, which then reloads the page.
  import('#contract/cue-stream.ts').then(({ followCues }) => followCues({ connect, onCue, signal })).catch(() => {});
}

/** Keeps the cache true to whoever is logged in, here or in another tab. */
export function followLiveEvents(): void {
  let current: { token: string; stop: AbortController } | undefined;
  function follow(): void {
    const token = store.get(sessionAtom)?.token;
    if (token === current?.token) return;
    if (current) {
      current.stop.abort();
      forgetPrivateData();
    }
    current = token ? { token, stop: new AbortController() } : undefined;
    if (current) listen(current.stop.signal);
  }
  store.sub(sessionAtom, follow);
  follow();
}
