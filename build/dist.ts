import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { build, Platform } from 'electron-builder';
import { configurationOf } from './configuration.ts';
import { copyUnderLastingNames, putLauncherInFront } from './finish.ts';
import { stage } from './stage.ts';
import { WINDOWS_ROUTES } from './windows-signing.ts';

const PLATFORMS = { win32: Platform.WINDOWS, darwin: Platform.MAC, linux: Platform.LINUX };
type System = keyof typeof PLATFORMS;

/** A release needs every variable of one of its system's sets. */
const CREDENTIALS: Record<System, string[][]> = {
  win32: WINDOWS_ROUTES,
  darwin: [['APPLE_API_KEY', 'APPLE_API_KEY_ID', 'APPLE_API_ISSUER'], ['APPLE_KEYCHAIN_PROFILE']],
  linux: [[]],
};

const command: Command = new Command('npm run dist --')
  .description('Builds the installers of the desktop app. See docs/desktop-release.md.')
  .addOption(new Option('--platform <name>', 'the system').choices(Object.keys(PLATFORMS)).default(process.platform))
  .option('--unsigned', 'a trial build, with no certificate and no updates', false)
  .option('--dir', 'stop at the unpacked app', false)
  .option('--output <folder>', 'where the results go', 'release')
  .option('--runtime <path>', 'an Electron zip or folder, instead of downloading it')
  .parse();
const { platform, unsigned, dir, output, runtime } = command.opts<{
  platform: System;
  unsigned: boolean;
  dir: boolean;
  output: string;
  runtime?: string;
}>();
const updateUrl = process.env.DESKTOP_UPDATE_URL;

if (!unsigned && !CREDENTIALS[platform].some((names) => names.every((name) => process.env[name]))) {
  const sets = CREDENTIALS[platform].map((names) => names.join(', ')).join('; or ');
  command.error(`A release for ${PLATFORMS[platform].name} must be signed. Set ${sets}. For a trial, add --unsigned.`);
}
if (platform === 'darwin' && process.platform !== 'darwin') command.error('Only a Mac can sign the app for macOS.');
if (updateUrl && URL.parse(updateUrl)?.protocol !== 'https:') command.error('DESKTOP_UPDATE_URL must be https.');
if (!updateUrl && !unsigned) console.warn('DESKTOP_UPDATE_URL is not set: this build will never update itself.');

// Outside the project, so that electron-builder cannot find the project's node_modules.
await using staged = await mkdtempDisposable(join(tmpdir(), 'premura-app-'));
await stage(staged.path, platform);
const pack = (target: 'dir' | null, prepackaged?: string): Promise<string[]> =>
  build({
    projectDir: staged.path,
    targets: PLATFORMS[platform].createTarget(target),
    config: configurationOf({ unsigned, output: resolve(output), runtime: runtime && resolve(runtime), updateUrl }),
    prepackaged,
    publish: 'never',
  });

// No hook runs between the fuses, which need Electron under the app's name, and Linux's packages.
if (dir || platform === 'linux') await pack('dir');
const unpacked = platform === 'linux' ? await putLauncherInFront(resolve(output)) : undefined;
if (!dir) await copyUnderLastingNames(await pack(null, unpacked));
