import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'electron-vite';
import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { translated } from './scripts/messages.ts';
import { listPackages } from './scripts/notices/bundled.ts';
import { catalogs } from './scripts/vite-catalogs.ts';
import { renderer } from './vite.config.ts';

export default defineConfig({
  // All else is bundled, so that an installer holds none of the server's dependencies.
  // What lies in `publicDir`, by default all of `resources`, would be left out of `out`.
  main: {
    publicDir: 'resources/public',
    plugins: [lingui(), catalogs(), translated('main', 'contract', 'domain'), listPackages('main')],
    build: { externalizeDeps: false, rolldownOptions: { external: ['better-sqlite3'] } },
  },
  // A sandboxed preload cannot be a module.
  preload: {
    plugins: [listPackages('preload')],
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: mergeConfig(renderer, {
    plugins: [listPackages('renderer')],
    build: { outDir: join(import.meta.dirname, 'out/renderer'), minify: true },
  }),
});
