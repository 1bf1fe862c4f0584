import { join } from 'node:path';
import { mergeConfig, type UserConfig } from 'vite';
import { listPackages } from './scripts/notices/bundled.ts';
import { oldSafari } from './scripts/old-safari/plugin.ts';
import { precompress } from './scripts/vite-precompress.ts';
import { components } from './vite.config.ts';

// A build of its own: as a second entry it would reshape the chunks that customers load.
export default mergeConfig(components, {
  root: join(import.meta.dirname, 'src/renderer/backoffice'),
  base: '/backoffice/',
  // For a few readers, Brotli is not worth its seconds in every build.
  plugins: [oldSafari(), precompress('gz'), listPackages('backoffice')],
  build: { outDir: join(import.meta.dirname, 'dist/backoffice'), chunkSizeWarningLimit: 1200 },
} satisfies UserConfig);
