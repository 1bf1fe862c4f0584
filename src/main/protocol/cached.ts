import { answerRead } from '#main/desk/reads/answer-read.ts';
import type { Desktop } from '#main/parts.ts';
import { ORIGIN } from './origin.ts';

/** What the server would answer to this `GET`, as of the last sync. */
export function cachedAnswer({ session }: Desktop, pathname: string, query: URLSearchParams): Response | undefined {
  const cache = session.workspace()?.cache;
  const shop = cache?.shop();
  return cache && shop && answerRead(shop, cache.now(), new URL(`${ORIGIN}${pathname}?${query.toString()}`));
}
