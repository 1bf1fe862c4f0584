import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import type { Plugin } from 'vite';
import { LOCALES } from '#domain/locale.ts';

const PREFIX = 'catalog:';
const FOLDER = /src\/renderer\/((?:features|entities)\/[^/]+|[^/]+)\//;
/** Outside the renderer there are no macros, and `translated` checks the catalogs. */
const PLAIN_FOLDER = /src\/(domain\/wording|domain|contract|main)[/.](?!.*\bsrc\/)/;
const MESSAGE_ID = /\/\*\*? ?i18n ?\*\/\s*\{\s*id: "([^"]+)"/g;

/**
 * Makes each file that has messages import its folder's catalogs, so that texts travel with the code that shows them,
 * and fails the build on a message that was never extracted. It must run after Lingui's macros are expanded.
 */
export function catalogs(): Plugin {
  const config = getConfig();
  return {
    name: 'premura-catalogs',
    enforce: 'pre',
    resolveId: { filter: { id: /^catalog:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^.catalog:/ },
      handler(id) {
        const folder = `${config.rootDir}/locales/${id.slice(PREFIX.length + 1)}`;
        const loads = LOCALES.map(
          (locale, index) => `import { messages as messages${index} } from ${JSON.stringify(`${folder}/${locale}.po`)};
            i18n.load('${locale}', messages${index});`,
        );
        return [`import { i18n } from '@lingui/core';`, ...loads].join('\n');
      },
    },
    transform: {
      filter: { id: [FOLDER, PLAIN_FOLDER], code: [/i18n ?\*\//, /(?<!function )\bmsg\(/] },
      async handler(code, file) {
        const folder = (FOLDER.exec(file) ?? PLAIN_FOLDER.exec(file))?.[1];
        const catalog = (await getCatalogs(config)).find(({ path }) => path.endsWith(`locales/${folder}/{locale}`));
        const extracted = await catalog?.read('en-US');
        if ([...code.matchAll(MESSAGE_ID)].some(([, id = '']) => !extracted?.[id])) {
          const advice = `This file has a text that is not in locales/${folder}. Run "npm run translations".`;
          // While the text is being written, the page shows it as it stands in the source.
          if (this.environment.mode === 'dev') this.warn(advice);
          else this.error(advice);
        }
        return { code: `${code}\nimport '${PREFIX}${folder}';`, map: null };
      },
    },
  };
}
