// Writes the third-party notices of the product or, given `desktop`, of the desktop app. Their bundles come first.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTICES_FILE } from '#domain/notices.ts';
import { root } from '../run.ts';
import { bundledIn } from './bundled.ts';
import { placeData } from './data.ts';
import { documentOf } from './document.ts';
import { type Notice, noticeOf, productionPackages } from './packages.ts';

function noticesOf(bundled: string[], installed: string[] = []): Notice[] {
  const notices = [...new Set([...bundled, ...installed])].map((folder) => noticeOf(folder, bundled.includes(folder)));
  // npm may install one version in several folders.
  const distinct = new Map(notices.map((notice) => [notice.title, notice]));
  return [...distinct.values()].toSorted((a, b) => a.title.localeCompare(b.title, 'en'));
}

const write = (folder: string, subject: string, notices: Notice[]): void =>
  writeFileSync(join(root, folder, NOTICES_FILE), documentOf(subject, notices));

if (process.argv[2] === 'desktop') {
  const beside = ['electron', 'electron-builder', 'better-sqlite3'].map((name) => `node_modules/${name}`);
  write('out', "Premura's desktop app", noticesOf(bundledIn('main', 'preload', 'renderer'), beside));
} else {
  const inBrowsers = bundledIn('web', 'backoffice', 'pages');
  const everything = noticesOf([...inBrowsers, ...bundledIn('server')], productionPackages());
  write('.', "Premura's server and web app", [...placeData(), ...everything]);
  // Anybody can read this one, so it does not tell which versions the server runs.
  write('dist/web', "Premura's web app", [...placeData(), ...noticesOf(inBrowsers)]);
}
