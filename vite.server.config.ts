import { defineConfig } from 'vite';
import { translated } from './scripts/messages.ts';
import { listPackages } from './scripts/notices/bundled.ts';

// Node refuses TypeScript under node_modules, so the installed server is a bundle. Its chunks all stay in
// dist/server, as deep as src/server, so that `paths.ts` finds the package's root from either.
export default defineConfig({
  publicDir: false,
  plugins: [translated('server', 'contract', 'domain'), listPackages('server')],
  // Installed, these would bring Lingui's build tools with them.
  ssr: { noExternal: [/^@(lingui|messageformat|noble)\//, 'moo', 'pofile-ts'] },
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node24',
    rolldownOptions: {
      input: [
        'src/server/main.ts',
        'src/server/backup/backup-process.ts',
        'src/server/gateways/calendars/calendar-worker.ts',
        'src/server/features/agenda/clients/import/import-worker.ts',
        'src/server/features/invoices/files/pdf-worker.ts',
        'src/server/features/marketplace/pages/preview/preview-worker.ts',
      ],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
