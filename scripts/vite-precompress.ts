import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSORS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes compressed copies beside each text asset, so that the server spends nothing on compressing them. */
export function precompress(...extensions: (keyof typeof COMPRESSORS)[]): Plugin {
  return {
    name: 'premura-precompress',
    async writeBundle({ dir = '' }, bundle) {
      const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css|svg)$/.test(fileName));
      await Promise.all(
        texts.flatMap((file) =>
          extensions.map(async (extension) =>
            writeFile(
              join(dir, `${file.fileName}.${extension}`),
              await COMPRESSORS[extension](file.type === 'chunk' ? file.code : file.source),
            ),
          ),
        ),
      );
    },
  };
}
