import { spawnSync } from 'node:child_process';
import type { WindowsConfiguration } from 'electron-builder';

const AZURE = ['AZURE_SIGNING_ENDPOINT', 'AZURE_SIGNING_ACCOUNT', 'AZURE_SIGNING_PROFILE', 'AZURE_SIGNING_PUBLISHER'];
const OTHER_SERVICE = ['WIN_SIGN_COMMAND', 'WIN_SIGN_PUBLISHER'];
/** Since June 2023 a new key must live in hardware or a cloud service, so this suits only one that was issued before. */
const KEY_FILE = ['WIN_CSC_LINK', 'WIN_CSC_KEY_PASSWORD'];

/** The first whose variables are all set is taken. */
export const WINDOWS_ROUTES: string[][] = [AZURE, OTHER_SERVICE, KEY_FILE];

/** The command may hold a secret, so no message repeats it. */
function signWith(command: string, file: string): void {
  const env = { ...process.env, FILE_TO_SIGN: file };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) throw new Error(`WIN_SIGN_COMMAND ended with ${status} for ${file}.`);
}

export function windowsSigning(): WindowsConfiguration {
  const setting = (name: string): string => process.env[name] ?? '';
  const route = WINDOWS_ROUTES.find((names) => names.every(setting));
  if (route === AZURE) {
    return {
      azureSignOptions: {
        endpoint: setting('AZURE_SIGNING_ENDPOINT'),
        codeSigningAccountName: setting('AZURE_SIGNING_ACCOUNT'),
        certificateProfileName: setting('AZURE_SIGNING_PROFILE'),
        publisherName: setting('AZURE_SIGNING_PUBLISHER'),
      },
    };
  }
  const byCommand = route === OTHER_SERVICE && {
    // An installed app takes an update only from this publisher.
    publisherName: setting('WIN_SIGN_PUBLISHER'),
    sign: async ({ path }: { path: string }) => signWith(setting('WIN_SIGN_COMMAND'), path),
  };
  return { signtoolOptions: { signingHashAlgorithms: ['sha256'], ...byCommand } };
}
