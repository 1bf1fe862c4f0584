import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { PAGE_FILES } from '#domain/public-pages.ts';
import { DARK_THEME, LIGHT_THEME } from '#renderer/ui/theme.ts';
import type { Look } from '#server/features/marketplace/pages/look.ts';

const ID = 'virtual:page-theme.css';
/** Our own tokens. Fluent's, which no page uses, are in camel case. */
const OURS = /^([a-z\d-]+|fontFamilyBase)$/;

const tokensOf = (theme: object): string =>
  Object.entries(theme)
    .filter(([name]) => OURS.test(name))
    .map(([name, value]) => `--${name}:${String(value)};`)
    .join('');

/** Unlike the app's, it follows the system with no script. */
export function pageTheme(): Plugin {
  const dark = `{color-scheme:dark;${tokensOf(DARK_THEME)}}`;
  return {
    name: 'premura-page-theme',
    resolveId: { filter: { id: /^virtual:page-theme\.css$/ }, handler: () => `\0${ID}` },
    load: {
      filter: { id: /^.virtual:page-theme\.css$/ },
      handler: () =>
        `:root{${tokensOf(LIGHT_THEME)}} @media screen{:root[data-theme=dark]${dark}}
        @media screen and (prefers-color-scheme:dark){:root:not([data-theme])${dark}}`,
    },
  };
}

const pathOf = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));
const read = (specifier: string): Buffer => readFileSync(pathOf(specifier));
const drawing = (path: string): string => read(`#resources/${path}.svg`).toString().trim();

/** Writes down what the server needs of the look, since it cannot import the renderer. */
export const pageLook = (): Plugin => ({
  name: 'premura-page-look',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const urlsOf = (extension: string): string[] =>
        Object.keys(bundle).flatMap((file) => (file.endsWith(extension) ? `${PAGE_FILES}/${file}` : []));
      const symbols = drawing('categories').matchAll(/<symbol id="(\w+)"(.*?)<\/symbol>/gs);
      const { canvas, ink, muted, brand } = LIGHT_THEME;
      const look: Look = {
        stylesheet: urlsOf('.css').join(),
        script: urlsOf('.js').join(),
        fonts: urlsOf('.woff2'),
        icons: Object.fromEntries([...symbols].map(([, id = '', rest]) => [id, `<svg${rest}</svg>`])),
        drawings: { logo: drawing('public/favicon'), hero: drawing('hero') },
        colours: { canvas, ink, muted, brand, soft: LIGHT_THEME['brand-soft'] },
      };
      this.emitFile({ type: 'asset', fileName: 'look.json', source: JSON.stringify(look) });
      for (const family of ['figtree', 'fraunces'])
        for (const letters of ['latin', 'latin-ext']) {
          const font = `@fontsource-variable/${family}/files/${family}-${letters}-wght-normal.woff2`;
          const fileName = `lettering/${family}-${letters}.woff2`;
          this.emitFile({ type: 'asset', fileName, originalFileName: pathOf(font), source: read(font) });
        }
    },
  },
});
