import { chmod, copyFile, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { LINUX_COMMAND } from './configuration.ts';

/** The menu entry, the command and the AppImage then all start the launcher. Returns the app's folder. */
export async function putLauncherInFront(output: string): Promise<string> {
  const folder = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const command = join(folder, LINUX_COMMAND);
  await rename(command, `${command}.bin`);
  await copyFile(join(import.meta.dirname, 'linux-launcher.sh'), command);
  await chmod(command, 0o755);
  return folder;
}

/** The web app links to the copies. The updater, and whoever goes back a version, need the names with a version. */
export async function copyUnderLastingNames(files: string[]): Promise<void> {
  for (const file of files.filter((name) => /(?<!-unsigned)\.(exe|dmg|deb|AppImage)$/.test(name))) {
    await copyFile(file, join(dirname(file), basename(file).replace(`-${manifest.version}-`, '-')));
  }
}
