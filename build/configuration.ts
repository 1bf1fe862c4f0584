import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { AfterPackContext, Configuration } from 'electron-builder';
import { APP_ID } from '#contract/desktop/app-id.ts';
import { NOTICES_FILE } from '#domain/notices.ts';
import manifest from '../package.json' with { type: 'json' };
import { windowsSigning } from './windows-signing.ts';

export interface Release {
  /** A trial build: it needs no certificate, says so in its file names, and never updates itself. */
  unsigned: boolean;
  output: string;
  /** An Electron distribution to use instead of downloading one. */
  runtime?: string;
  updateUrl?: string;
}

const here = (name: string): string => join(import.meta.dirname, name);

export const LINUX_COMMAND = 'premura-desktop';

/** electron-builder's own list, then what it leaves out: two libraries of Electron's, and the versions that SQLite needs. */
const DEB_NEEDS = [
  'libgtk-3-0',
  'libnotify4',
  'libnss3',
  'libxss1',
  'libxtst6',
  'xdg-utils',
  'libatspi2.0-0',
  'libuuid1',
  'libsecret-1-0',
  'libgbm1',
  'libasound2t64 | libasound2',
  'libc6 (>= 2.34)',
  'libstdc++6 (>= 11)',
];

/** Whatever `forceCodeSigning` says, electron-builder skips macOS signing in a pull request, and notarising at will. */
function requireNotarised({ electronPlatformName, appOutDir }: AfterPackContext): void {
  if (electronPlatformName !== 'darwin') return;
  execFileSync('xcrun', ['stapler', 'validate', join(appOutDir, 'Premura.app')], { stdio: 'inherit' });
}

export function configurationOf({ unsigned, output, runtime, updateUrl }: Release): Configuration {
  return {
    appId: APP_ID,
    artifactName: `Premura-\${version}-\${os}-\${arch}${unsigned ? '-unsigned' : ''}.\${ext}`,
    directories: { output, buildResources: import.meta.dirname },
    electronVersion: manifest.devDependencies.electron,
    electronDist: runtime,
    electronLanguages: ['it', 'en-US'],
    // better-sqlite3 ships N-API builds, which suit every Electron.
    npmRebuild: false,
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node', 'out/main/chunks/icon-*.png'],
    // Outside the archive, where a text editor can open it.
    extraResources: { from: here(`../out/${NOTICES_FILE}`), to: NOTICES_FILE },
    electronFuses: {
      runAsNode: false,
      // The app keeps no cookie, and with this on Electron may wait for the keyring before it shows a window.
      enableCookieEncryption: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
    },
    publish: updateUrl && !unsigned ? { provider: 'generic', url: updateUrl, useMultipleRangeRequest: false } : null,
    afterSign: unsigned ? null : requireNotarised,

    win: {
      target: { target: 'nsis', arch: 'x64' },
      icon: here('icon.ico'),
      signExts: ['.dll', '.node'],
      ...(unsigned ? { signExecutable: false } : { forceCodeSigning: true, ...windowsSigning() }),
    },
    nsis: {
      oneClick: true,
      perMachine: true,
      installerLanguages: ['it_IT', 'en_US'],
      uninstallDisplayName: 'Premura',
    },

    mac: {
      // The zip is what electron-updater installs.
      target: ['dmg', 'zip'].map((target) => ({ target: target as 'dmg' | 'zip', arch: ['arm64', 'x64'] })),
      icon: here('icon.icns'),
      category: 'public.app-category.business',
      entitlements: here('entitlements.mac.plist'),
      entitlementsInherit: here('entitlements.mac.plist'),
      extendInfo: { NSCameraUsageDescription: 'Premura usa la fotocamera per leggere il codice QR dei tuoi clienti.' },
      // Apple silicon runs nothing without a signature, so a trial gets an ad-hoc one, which cannot be hardened.
      ...(unsigned
        ? { identity: '-', hardenedRuntime: false, notarize: false }
        : { forceCodeSigning: true, hardenedRuntime: true, notarize: true }),
    },

    linux: {
      target: ['deb', 'AppImage'],
      icon: here('icons'),
      executableName: LINUX_COMMAND,
      category: 'Office',
      synopsis: "L'agenda dei professionisti di Premura",
      syncDesktopName: true,
    },
    deb: { depends: DEB_NEEDS, appArmorProfile: here('apparmor-profile.tpl') },
    // The default needs libfuse 2, which Ubuntu and Fedora no longer install, and always turns the sandbox off.
    toolsets: { appimage: '1.0.3' },
  };
}
