import { createSearchParams, matchPath } from 'react-router-dom';
import * as pages from '#domain/pages.ts';

/** A path with its query, leaving out what is empty. */
export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const entries = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
  return entries.length > 0 ? `${path}?${createSearchParams(entries).toString()}` : path;
}

export const loginPath = (redirectUrl: string): string => withQuery(pages.login, { redirectUrl });

/** A redirect read from the address bar, if it is one of our own routes. */
export const ownPath = (text: string | null): string | undefined =>
  text && /^\/(?![/\\])\S*$/.test(text) ? text : undefined;

export const isOneOf = (routes: string[], path: string): boolean => routes.some((route) => matchPath(route, path));
