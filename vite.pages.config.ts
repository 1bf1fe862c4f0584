import { join } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { PAGE_FILES } from '#domain/public-pages.ts';
import { listPackages } from './scripts/notices/bundled.ts';
import { oldSafari } from './scripts/old-safari/plugin.ts';
import { pageLook, pageTheme } from './scripts/vite-pages.ts';
import { precompress } from './scripts/vite-precompress.ts';
import { components } from './vite.config.ts';

// The server writes the public pages' HTML. This is the rest: a stylesheet, fonts, drawings and one small script.
export default mergeConfig(components, {
  base: `${PAGE_FILES}/`,
  publicDir: false,
  plugins: [pageTheme(), pageLook(), oldSafari(), precompress('br', 'gz'), listPackages('pages')],
  build: {
    outDir: join(import.meta.dirname, 'dist/pages'),
    rolldownOptions: { input: join(import.meta.dirname, 'src/renderer/public-pages/page.ts') },
  },
} satisfies UserConfig);
