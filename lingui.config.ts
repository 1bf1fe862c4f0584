import { defineConfig } from '@lingui/cli';
import type { CatalogConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { globSync } from 'node:fs';
import { DEFAULT_LOCALE, LOCALES } from '#domain/locale.ts';
import { extractor } from './scripts/messages.ts';

const folders = globSync(['{app,backoffice,ui,api}', '{features,entities}/*'], {
  cwd: `${import.meta.dirname}/src/renderer`,
});
const WORDING = 'src/domain/wording.ts';

const catalog = (name: string, source: string, ...others: string[]): CatalogConfig => ({
  path: `locales/${name}/{locale}`,
  include: [source],
  exclude: ['**/*.test.ts', ...others],
});

export default defineConfig({
  sourceLocale: DEFAULT_LOCALE,
  locales: [...LOCALES],
  fallbackLocales: false,
  extractors: [extractor()],
  catalogs: [
    ...folders.map((folder) => catalog(folder, `src/renderer/${folder}`)),
    ...['server', 'main', 'contract'].map((folder) => catalog(folder, `src/${folder}`)),
    // The first screen needs these few texts, and none of the domain's others.
    catalog('domain/wording', WORDING),
    catalog('domain', 'src/domain', WORDING),
  ],
  format: formatter({ origins: false, foldLength: 0, printPlaceholdersInComments: false }),
});
