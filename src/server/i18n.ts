import { type I18n, setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LOCALE, type Locale } from '#domain/locale.ts';
import type { Message } from '#domain/message.ts';
import { LOCALES_ROOT } from './paths.ts';

/** Reads the catalogs in the folders of `locales` that a glob names. */
export async function loadI18n(locale: Locale, folders = '{server,contract,domain}'): Promise<I18n> {
  const i18n = setupI18n({ locale, messages: { [locale]: {} } });
  for (const filename of globSync(`${folders}/**/${locale}.po`, { cwd: LOCALES_ROOT })) {
    const text = readFileSync(join(LOCALES_ROOT, filename), 'utf8');
    const entries = Object.entries(await formatter().parse(text, { locale, sourceLocale: DEFAULT_LOCALE, filename }));
    i18n.load(
      locale,
      Object.fromEntries(entries.map(([id, { translation }]) => [id, compileMessage(translation || id)])),
    );
  }
  return i18n;
}

/** One for each language, since requests and mails in both are under way at once. */
export const I18N: Record<Locale, I18n> = { 'it-IT': await loadI18n('it-IT'), 'en-US': await loadI18n('en-US') };

export const translate = (message: Message, locale: Locale): string => I18N[locale]._(message);
