import type { Locale } from '#domain/locale.ts';
import type { Message } from '#domain/message.ts';
import { LANGUAGE_QUERY } from '#domain/public-pages.ts';
import { translate } from '#server/i18n.ts';
import type { Settings } from '#server/settings.ts';
import { memoOf } from './memo.ts';

type Query = Record<string, string | number | undefined>;

/** Whom a page is written for. The address alone says the language, so that a crawler and a person see the same. */
export interface Reader {
  settings: Settings;
  locale: Locale;
  say: (message: Message) => string;
  /** The address of another of these pages, in the same language. */
  link: (path: string, query?: Query) => string;
}

export function withQuery(path: string, query: Query): string {
  let url = path;
  for (const name in query) {
    const value = query[name];
    if (value !== undefined) url += `${url === path ? '?' : '&'}${name}=${encodeURIComponent(value)}`;
  }
  return url;
}

const wordings = memoOf<string>(5000);

/** Pages say the same few things many times, and a plural costs more to word than to look up. */
const said = (message: Message, locale: Locale): string =>
  wordings(locale + message.id + (message.values ? JSON.stringify(message.values) : ''), () =>
    translate(message, locale),
  );

export const readerOf = (settings: Settings, locale: Locale): Reader => ({
  settings,
  locale,
  say: (message) => said(message, locale),
  link: (path, query = {}) => withQuery(path, locale === 'en-US' ? { ...query, [LANGUAGE_QUERY]: 'en' } : query),
});
