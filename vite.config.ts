import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { translated } from './scripts/messages.ts';
import { listPackages } from './scripts/notices/bundled.ts';
import { oldSafari } from './scripts/old-safari/plugin.ts';
import { catalogs } from './scripts/vite-catalogs.ts';
import { icons, inlineTokens } from './scripts/vite-fluent.ts';
import { precompress } from './scripts/vite-precompress.ts';
import { proxyTo } from './scripts/vite-proxy.ts';
import { serviceWorker } from './scripts/vite-service-worker.ts';
import { theme } from './scripts/vite-theme.ts';

const fromRoot = (path: string): string => join(import.meta.dirname, path);
const server = process.env.PREMURA_SERVER ?? 'http://127.0.0.1:3000';

/** What the app and the backoffice have in common. */
export const components = defineConfig({
  publicDir: fromRoot('resources/public'),
  plugins: [
    lingui({ macroTransform: true, failOnMissing: 'catalog', failOnCompileError: true }),
    catalogs(),
    theme(),
    react(),
    icons(),
    inlineTokens(),
  ],
  build: {
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});

export const renderer = mergeConfig(components, {
  root: fromRoot('src/renderer'),
  base: './',
  plugins: [translated('contract', 'domain')],
  server: { proxy: proxyTo(server) },
  build: {
    outDir: fromRoot('dist/web'),
    // PDF.js, which loads with the first invoice that is printed.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: fromRoot('src/renderer/index.html'),
      // PDF.js would load these for pictures, and an invoice has none.
      external: [/\/pdfjs-(jbig2|openjpeg)/],
      // A page's path then travels with the screens that link to it, and not all of them with the first.
      optimization: { inlineConst: { mode: 'all' } },
      // Left alone, what the first screen shares with later ones is cut into dozens of files that compress badly.
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
    },
  },
} satisfies UserConfig);

export default mergeConfig(renderer, {
  plugins: [serviceWorker(), oldSafari(), precompress('br', 'gz'), listPackages('web')],
});
