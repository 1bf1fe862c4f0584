import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTICES_FILE } from '#domain/notices.ts';
import { fingerprint } from './fingerprint.ts';
import { type Command, root, run } from './run.ts';

interface Build {
  inputs: string[];
  output: string | string[];
  command: Command;
}

const LISTER = 'scripts/notices/bundled.ts';
const SHARED = [
  LISTER,
  'src/domain/**/*.*',
  'src/contract/**/*.*',
  'locales/**/*.po',
  'scripts/messages.ts',
  'package-lock.json',
];
const COMPONENTS = [
  ...SHARED,
  'src/renderer/{app,entities,ui,api,platform}/**/*.*',
  'resources/**/*.*',
  '{vite,lingui}.config.ts',
  'scripts/vite-*.ts',
  'scripts/old-safari/*.ts',
];
const RENDERER = [...COMPONENTS, 'src/renderer/*.*', 'src/renderer/{features,service-worker}/**/*.*'];
const NOTICES = ['scripts/notices/*.ts', 'package-lock.json'];

const BUILDS = {
  gazetteer: {
    inputs: ['scripts/gazetteer*.ts', 'package-lock.json'],
    output: 'dist/gazetteer.json',
    command: ['node', 'scripts/gazetteer.ts'],
  },
  server: {
    inputs: [...SHARED, 'src/server/**/*.*', 'vite.server.config.ts'],
    output: 'dist/server/main.js',
    command: ['vite', 'build', '--config', 'vite.server.config.ts', '--logLevel', 'warn'],
  },
  web: {
    inputs: RENDERER,
    output: 'dist/web/index.html',
    command: ['vite', 'build', '--logLevel', 'warn'],
  },
  backoffice: {
    inputs: [...COMPONENTS, 'src/renderer/backoffice/**/*.*', 'vite.backoffice.config.ts'],
    output: 'dist/backoffice/index.html',
    command: ['vite', 'build', '--config', 'vite.backoffice.config.ts', '--logLevel', 'warn'],
  },
  pages: {
    inputs: [
      'src/renderer/{public-pages/*,ui/theme.ts,ui/styles/base.css}',
      'src/domain/{own-clients,public-pages}.ts',
      'resources/**/*.svg',
      'vite{,.pages}.config.ts',
      'scripts/old-safari/*.ts',
      'scripts/vite-*.ts',
      LISTER,
      'package-lock.json',
    ],
    output: 'dist/pages/look.json',
    command: ['vite', 'build', '--config', 'vite.pages.config.ts', '--logLevel', 'warn'],
  },
  notices: {
    inputs: [...NOTICES, 'dist/bundled/{server,web,backoffice,pages}.json'],
    output: [NOTICES_FILE, `dist/web/${NOTICES_FILE}`],
    command: ['node', 'scripts/notices/main.ts'],
  },
  desktop: {
    inputs: [...RENDERER, 'src/{main,preload}/**/*.*', 'electron.vite.config.ts'],
    output: 'out/main/index.js',
    command: ['electron-vite', 'build', '--logLevel', 'warn'],
  },
  'desktop-notices': {
    inputs: [...NOTICES, 'dist/bundled/{main,preload,renderer}.json'],
    output: `out/${NOTICES_FILE}`,
    command: ['node', 'scripts/notices/main.ts', 'desktop'],
  },
} satisfies Record<string, Build>;

export type BuildName = keyof typeof BUILDS;

export const PRODUCT: BuildName[] = ['gazetteer', 'server', 'web', 'backoffice', 'pages', 'notices'];
export const DESKTOP_APP: BuildName[] = ['desktop', 'desktop-notices'];

/** Builds each named part whose inputs have changed since it was last built. */
export function build(...names: BuildName[]): void {
  const stamps = join(root, 'dist', 'stamps');
  mkdirSync(stamps, { recursive: true });
  for (const name of names) {
    const { inputs, output, command }: Build = BUILDS[name];
    const stamp = join(stamps, name);
    const current = fingerprint(inputs);
    const isThere = [output].flat().every((file) => existsSync(join(root, file)));
    if (isThere && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;

    console.error(`Building: ${name}`);
    const [program, ...args] = command;
    // stdout belongs to the task: `premura --json` and `npm pack` are read by programs.
    run(program, args, 'stderr');
    writeFileSync(stamp, current);
  }
}
