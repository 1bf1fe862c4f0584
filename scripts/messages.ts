import { getCatalogs } from '@lingui/cli/api';
import { type ExtractorType, getConfig } from '@lingui/conf';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { createSwcExtractor } from '@lingui/native-tools';
import type { Plugin } from 'vite';
import { DEFAULT_LOCALE } from '#domain/locale.ts';

const MSG_CALL = /(?<!function )\bmsg\(/g;

/** Lingui's extractor, which reads the `msg(…)` of `domain/message.ts` as the `i18n._(…)` that it knows. */
export function extractor(): ExtractorType {
  const swc = createSwcExtractor();
  return {
    match: (file) => swc.match(file),
    async extract(file, code, onMessage, context) {
      let unread = code.match(MSG_CALL)?.length ?? 0;
      const count: typeof onMessage = (message) => {
        unread -= 1;
        onMessage(message);
      };
      await swc.extract(file, code.replaceAll(MSG_CALL, 'i18n._('), count, context);
      if (unread > 0) throw new Error('msg() takes a plain string. Write {name} in it, and pass { name } after it.');
    },
  };
}

function placeholders(message: CompiledMessage): string[] {
  if (typeof message === 'string') return [];
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, , choices] = token;
    const branches = choices instanceof Object ? Object.values(choices).filter(Array.isArray) : [];
    return [name, ...branches.flatMap(placeholders)];
  });
}

/** Why a translation cannot stand for its Italian text, if it cannot. Throws on broken ICU. */
export function faultOf(italian: string, translation: string | undefined): string | undefined {
  if (translation === undefined) return 'is not extracted: run "npm run translations"';
  if (translation === '') return 'is not translated';
  const [wanted, given] = [italian, translation].map((text) =>
    [...new Set(placeholders(compileMessageOrThrow(text)))].sort().join(', '),
  );
  return wanted === given ? undefined : `has the placeholders [${wanted}], but its translation has [${given}]`;
}

/** Fails the build unless every text under these folders of `src` is in every catalog, and sound. */
export const translated = (...folders: string[]): Plugin => ({
  name: 'premura-translated',
  apply: 'build',
  async buildStart() {
    const catalogs = await getCatalogs(getConfig());
    const faults: string[] = [];
    // These catalogs are merged when they load.
    const merged = new Map<string, string | undefined>();
    for (const catalog of catalogs.filter(({ path }) => folders.some((name) => path.includes(`locales/${name}/`)))) {
      const texts = (await catalog.collect()) ?? this.error('The texts cannot be extracted.');
      for (const locale of catalog.locales) {
        const entries = await catalog.read(locale);
        for (const [id, { message = id }] of Object.entries(texts)) {
          const translation = entries?.[id]?.translation;
          const isStale = locale === DEFAULT_LOCALE && translation !== message;
          const fault = faultOf(message, isStale ? undefined : translation);
          if (fault) faults.push(`${catalog.getFilename(locale)}: "${message}" ${fault}.`);
          if ((merged.get(locale + id) ?? translation) !== translation)
            faults.push(`"${message}" has two translations. Give one an id of its own.`);
          merged.set(locale + id, translation);
        }
      }
    }
    if (faults.length > 0) this.error(faults.join('\n'));
  },
});
