import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import type { Plugin } from 'vite';

export type BundleName = 'server' | 'web' | 'backoffice' | 'pages' | 'main' | 'preload' | 'renderer';

// electron-vite runs a copy of this file from another folder. Every build starts in the project's.
const root = process.cwd();
const LISTS = join(root, 'dist', 'bundled');
const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A package goes by its folder, as in the lockfile. */
const packageOf = (file: string): string | undefined =>
  PACKAGE_FOLDER.exec(relative(root, file.replace(/^\0/, '')).replaceAll('\\', '/'))?.[0];

/** Notes which packages a bundle draws on. Vite's `build.license` would miss fonts and every other asset. */
export function listPackages(name: BundleName): Plugin {
  return {
    name: 'premura-list-packages',
    writeBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk'
          ? file.moduleIds
          : file.originalFileNames.map((source) => resolve(this.environment.config.root, source)),
      );
      const folders = new Set(sources.flatMap((source) => packageOf(source) ?? []));
      mkdirSync(LISTS, { recursive: true });
      writeFileSync(join(LISTS, `${name}.json`), JSON.stringify([...folders].toSorted()));
    },
  };
}

/** Vite and its Rolldown write small helpers of their own into a bundle. */
function bundlers(): string[] {
  const vite = createRequire(import.meta.url).resolve('vite');
  return [vite, createRequire(vite).resolve('rolldown')].flatMap((file) => packageOf(file) ?? []);
}

export const bundledIn = (...names: BundleName[]): string[] => [
  ...bundlers(),
  ...names.flatMap((name) => JSON.parse(readFileSync(join(LISTS, `${name}.json`), 'utf8')) as string[]),
];
